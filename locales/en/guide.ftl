### What "How to play" and the lessons say, whatever the game.

keys = Keys
the-regulars = The regulars

## Keys

arrows = Arrows
escape = Esc
shift = Shift { $key }
space-or-enter = Space, Enter
close-a-dialog = Close a dialog
read-hand = Screen reader: your hand
read-table = Screen reader: the cards on the table
read-pot = Screen reader: the pot and the bet
read-stacks = Screen reader: the stacks
read-last-move = Screen reader: the last move

## Lessons

lesson-invitation = Tante Rose walks you through a hand of { $game }. Your own table waits.
lesson-heading = Step { $step } of { $steps }
lesson-next = Next
lesson-back = Back
lesson-when-ready = Go on when you are ready.
lesson-leave = Leave
lesson-finish = Go to my table
