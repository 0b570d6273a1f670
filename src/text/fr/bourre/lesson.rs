//! Each pointer fits three lines on a phone.

use crate::table::BourrePointer;
use crate::text::{French, Text, Wording};

impl Wording<French> for BourrePointer {
    fn word(self, _: Text) -> &'static str {
        use BourrePointer::*;
        match self {
            Goal => "Une main, c’est cinq levées. Faites-en le plus, et le pot est à vous. Donnez, cher.",
            Trump => "La retourne, votre 9♥, met l’atout à cœur. Un atout bat toute autre couleur.",
            OthersDecide => "Chacun reste ou passe. Passer ne coûte que la mise.",
            Stay => "Restez si vous pouvez faire une levée. Avec deux atouts et un as, oui.",
            Exchange => "Changez vos cartes faibles. Choisissez le 7♣ et le 3♦, puis changez-les.",
            Tricks => "Place aux levées. À chacune, tout le monde joue une carte.",
            FollowSuit => "Pique est demandé : il faut fournir. La plus forte gagne, jouez l’A♠.",
            HighestWins => "Personne ne bat votre as. Voilà votre première levée.",
            Lead => "Qui gagne entame, de la carte qu’il veut. Défaites-vous du 6♠.",
            TrickLost => "Boudreaux va prendre celle-ci. Vous avez gardé vos atouts.",
            Ruff => "Sans carreau, vous jouez ce que vous voulez. Coupez son as du 9♥.",
            RuffWins => "Même un petit atout bat un as. Cela fait deux levées.",
            LeadTrump => "Entamez du R♥. Seul l’as d’atout pourrait le battre.",
            ThreeTricks => "Trois levées sur cinq : on ne vous rattrapera plus.",
            LastCard => "Big Al n’a pas de levée, et c’est sa dernière chance. Jouez la D♣.",
            Bourred => {
                "Le pot est à vous ! Big Al est resté sans faire de levée : il est bourré, et il paie."
            }
        }
    }
}
