//! Each pointer fits three lines on a phone.

use crate::table::HoldemPointer;
use crate::text::{French, Text, Wording};

impl Wording<French> for HoldemPointer {
    fn word(self, _: Text) -> &'static str {
        use HoldemPointer::*;
        match self {
            Goal => "Ayez les cinq meilleures cartes, ou misez jusqu’à ce que tous passent. Donnez, cher.",
            HoleCards => "Ces deux cartes sont secrètes. Deux mises forcées, les blindes, lancent le pot.",
            Raise => "Big Al s’est couché : il quitte la main. As-roi est fort, alors relancez.",
            Answers => "Pour rester, les autres doivent égaler votre mise.",
            Flop => "Le flop : trois cartes communes à tous. Son roi vous donne une paire de rois.",
            Call => "Kate mise. Suivez : un cœur de plus vous en ferait cinq, une couleur.",
            Check => "La quatrième, le tournant, n’est pas un cœur. Sans mise, parole : c’est gratuit.",
            Bet => "La dernière, la rivière, est un cœur. Vous avez une couleur : misez !",
            Showdown => "Si elle suit, on montre les deux mains, et la meilleure gagne.",
            Won => "Votre couleur bat ses deux paires. Les cinq cartes gagnantes brillent : à vous le pot !",
        }
    }
}
