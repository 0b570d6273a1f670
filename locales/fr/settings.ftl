### The Settings sheet.

language = Langue
your-name = Votre nom
default-name = Vous
your-portrait = Votre portrait
club-deck = Club
classic-deck = Classiques
speed = Vitesse
four-colours = Jeu à quatre couleurs
large-text = Texte plus grand
reduced-motion = Moins d’animations
letter-keys = Raccourcis par lettres et chiffres
felt = Tapis
card-back = Dos des cartes
looks-explained = Les étoiles de la Tournée font gagner des tapis et des dos de cartes.
download = Télécharger
deck = Cartes { AT($game) }
set-aside = Une sauvegarde de { $game } illisible
club-look = Club
look-not-won =
    { $stars ->
        [one] { $venue } : s’y gagne avec { FEMININE($stars) } étoile
       *[other] { $venue } : s’y gagne avec { FEMININE($stars) } étoiles
    }

## Speeds

slow = Lente
normal = Normale
fast = Rapide
instant = Éclair

## Portraits

no-portrait = Aucun
alligator = Cocodrie
pelican = Pélican
crawfish = Écrevisse
raccoon = Chaoui
owl = Hibou
bullfrog = Ouaouaron
catfish = Barbue
hound = Chien catahoula
