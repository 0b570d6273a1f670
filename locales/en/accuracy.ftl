### Accuracy, which scores a player's decisions out of 100.

title = Accuracy
score = Accuracy { $score }
out-of-100 = { $score } of 100
explained = Accuracy scores what your decisions cost, whatever the cards then did. Following the coach scores 100.
mistake-count =
    { $mistakes ->
        [0] no mistake
        [one] one mistake
       *[other] { NUMBER($mistakes) } mistakes
    }
decision-count =
    { $decisions ->
        [one] one decision
       *[other] { NUMBER($decisions) } decisions
    }
detail =
    { $hinted ->
        [0] You made { mistake-count } in { decision-count }, with no hints.
       *[other] You made { mistake-count } in { decision-count }, and took a hint on { NUMBER($hinted) }.
    }
hinted = Decisions after a hint
today = Today’s accuracy is { $score }.
no-play-today = You have no score yet today.
by-week = Accuracy by week
week =
    { $decisions ->
        [0] Week of { $day }: no play
       *[other] Week of { $day }: { $score }
    }
change =
    { $is_better ->
        [yes] Getting better: from { $earlier } to { $lately } times in 100 decisions.
       *[no] Getting worse: from { $earlier } to { $lately } times in 100 decisions.
    }
no-change = Habits that are getting better or worse will show here as the weeks go by.
still-looking = The coach is still looking at some hands, so these figures may change.
