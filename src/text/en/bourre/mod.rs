mod coach;
mod guide;
mod narration;
mod result;
mod table;
