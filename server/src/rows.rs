//! A table's save, as rows of the database.

use bayou_club::internal::friends::Changes;
use rusqlite::{Connection, OptionalExtension, Result};

/// `visited` is the time in seconds, unless that is to stay as it is.
pub fn write(database: &Connection, code: &str, visited: Option<i64>, changes: &Changes) -> Result<()> {
    const CORE: &str = "INSERT INTO tables VALUES (?1, coalesce(?2, 0), ?3)
        ON CONFLICT DO UPDATE SET visited = coalesce(?2, visited), save = ?3";
    const FIELD: &str = "INSERT INTO fields VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET json = ?3";
    database.prepare_cached(CORE)?.execute((code, visited, &changes.core))?;
    for (name, json) in &changes.fields {
        database.prepare_cached(FIELD)?.execute((code, name, json))?;
    }
    Ok(())
}

pub fn read(database: &Connection, code: &str) -> Result<Option<String>> {
    let core = database.query_row("SELECT save FROM tables WHERE code = ?1", [code], |row| row.get(0));
    let Some(core) = core.optional()? else { return Ok(None) };
    let mut fields = database.prepare("SELECT name, json FROM fields WHERE code = ?1")?;
    let fields = fields.query_map([code], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_>>()?;
    Ok(Some(Changes { core, fields }.joined()))
}
