### What "How to play" and the lessons say, whatever the game.

keys = Touches
the-regulars = Les habitués

## Keys

arrows = Flèches
escape = Échap
shift = Maj { $key }
space-or-enter = Espace, Entrée
close-a-dialog = Fermer une fenêtre
read-hand = Lecteur d’écran : votre main
read-table = Lecteur d’écran : les cartes sur la table
read-pot = Lecteur d’écran : le pot et la mise
read-stacks = Lecteur d’écran : ce que chacun possède
read-last-move = Lecteur d’écran : le dernier coup

## Lessons

lesson-invitation = Tante Rose vous guide dans une main de { $game }. Votre table attend.
lesson-heading = Étape { $step } sur { $steps }
lesson-next = Suite
lesson-back = Retour
lesson-when-ready = Continuez quand vous voulez.
lesson-leave = Quitter
lesson-finish = À ma table
