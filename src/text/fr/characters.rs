//! The regulars' table talk, in the French of Louisiana.

use crate::table::Character;
use crate::text::characters::Remark;
use crate::text::{Line, LineKind};

pub fn regular_name(character: Character) -> &'static str {
    if character == Character::TheJudge { "Le Juge" } else { character.name() }
}

pub fn is_woman(character: Character) -> bool {
    use Character::*;
    matches!(character, CajunKate | TanteRose | MissOdile | Mawmaw | FiddlinLu | MissZelie)
}

/// The log's line for a remark, and its bubble. There are none if nobody speaks.
pub fn talk(remark: Option<Remark>) -> Vec<Line> {
    let Some(Remark { seat, character, occasion, roll }) = remark else { return Vec::new() };
    let lines = sayings(character)[occasion as usize];
    let saying = lines[roll % lines.len()];
    let aside = LineKind::Aside.line(format!("{} : « {saying} »", regular_name(character)));
    vec![aside, LineKind::Speech(seat).line(saying)]
}

/// What they say on playing, folding, winning and losing. Each is short enough for a bubble of one line.
fn sayings(character: Character) -> [&'static [&'static str]; 4] {
    match character {
        Character::Boudreaux => [
            &["Mais, cofaire pas ?", "Allons !", "Ça va faire."],
            &["Même moi, je peux pas.", "Pas bon, ça."],
            &["Laissez les bons temps !", "Ça, c’est bon !"],
            &["Ça va, ça vient, cher.", "Mais, jamais !"],
        ],
        Character::CajunKate => [
            &["Essaie voir, cher.", "T’as pas peur ?", "Je l’ai. Peut-être."],
            &["Pour cette fois.", "Je t’avais, pourtant."],
            &["Tu sauras jamais.", "Merci, mon cœur."],
            &["Fallait essayer.", "Tu m’as attrapée."],
        ],
        Character::BigAl => [
            &["Faut que je voie ça.", "Je suis paré.", "Je suis là pour jouer."],
            &["Ça me fait de la peine.", "Ah, tonnerre !"],
            &["Je paie le souper.", "Je connaissais, moi."],
            &["Fallait que je voie.", "Asteur, je connais."],
        ],
        Character::TanteRose => [
            &["Ça fera l’affaire.", "Gare à vous-autres."],
            &["Pas avec ça.", "Je peux espérer, bébé.", "Patience."],
            &["La patience paie.", "Comme ça, oui."],
            &["Jamais de la vie.", "Hum."],
        ],
        Character::Thibodeaux => [
            &["Gros poisson icitte.", "Moi, mentir ?", "Sauve-toi vite."],
            &["Trop cher pour moi.", "Une autre fois."],
            &["Pas l’ombre d’un doute.", "Il a mordu !"],
            &["Il m’a échappé.", "Qui c’est qu’a coupé ?"],
        ],
        Character::MissOdile => [
            &["S’il le faut.", "Je crois que oui."],
            &["Non, merci bien.", "Bon Dieu, non.", "Je me repose un brin."],
            &["Vous êtes bien bons.", "Pour l’église."],
            &["Quel mal élevé.", "Pauvre bête."],
        ],
        Character::TBoy => [
            &["Allons-y !", "Je suis dedans !", "Lâche pas la patate !"],
            &["C’est ennuyant.", "Bon, ça va."],
            &["Aïe-yi !", "De quoi pour le char !"],
            &["Dis pas à Mame.", "Adieu, la pirogue."],
        ],
        Character::DocFontenot => [
            &["Voyons voir.", "Cas curieux.", "J’observe."],
            &["Plus de pouls.", "Ordre du docteur."],
            &["Mes honoraires.", "Bon diagnostic."],
            &["Mauvais diagnostic.", "Ça va piquer."],
        ],
        Character::Mawmaw => [
            &["Je reste avec toi.", "Fais voir, bébé."],
            &["Mon gombo m’appelle.", "Allez, vous-autres."],
            &["Garde donc ça !", "Reprends du riz."],
            &["C’est bien, mon petit.", "Je t’ai montré ça."],
        ],
        Character::CapTheriot => [
            &["Larguez tout.", "Ça mord."],
            &["Rejette-le.", "Trop petit pour garder."],
            &["Dans la seine.", "Belle prise !"],
            &["Ma ligne a cassé.", "La marée a baissé."],
        ],
        Character::FiddlinLu => [
            &["Allons danser ?", "Suis la cadence."],
            &["Je saute cette danse.", "Ça sonne faux."],
            &["Fais do-do !", "Pour les musiciens."],
            &["Une corde a cassé.", "J’ai manqué le pas."],
        ],
        Character::TheJudge => [
            &["Accordé.", "Poursuivez."],
            &["Rejeté.", "Faute de preuves."],
            &["Ainsi jugé.", "Affaire classée."],
            &["Je ferai appel.", "Je proteste."],
        ],
        Character::MissZelie => [
            &["Je l’ai vu venir.", "Les cartes disent oui."],
            &["C’est pas écrit.", "Mauvais gris-gris."],
            &["Comme prédit.", "La chance sourit."],
            &["C’est brumeux, à soir.", "J’ai mal lu le marc."],
        ],
        Character::SilkLandry => [
            &["On y va ?", "Volontiers."],
            &["Une autre fois.", "Après vous."],
            &["Bien obligé.", "Doux comme le fleuve."],
            &["Bien joué, l’ami.", "La nuit est jeune."],
        ],
    }
}
