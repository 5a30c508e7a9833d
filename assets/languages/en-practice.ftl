

## Endings for practice

command-practice = Practise winning a checkers ending against a perfect defence
    .help = `/practice` gives you an ending to win.
    .theme = Which ending (default: two kings against one)
practice-theme = { $theme ->
   *[two-kings] Two kings against one
    [king-and-man] King and man against a king
    [trap] One king traps another
    [two-against-two] Two kings against two
    [race] Two men against two
    [first-position] First Position
    [three-kings] Three kings against two
    [extra-man] Two kings and a man against two kings
    [third-position] Third Position
}
practice-tip = 💡 { $theme ->
   *[two-kings] White hides in a corner that has two squares. Step into that corner with one king to push it out.
    [king-and-man] Crown your man first, and keep your king near enough to guard it.
    [trap] Head off White's king before it reaches a corner that has two squares, and pin it to the edge.
    [two-against-two] Keep White's kings near the edge, and look for a way to take both or to trap one.
    [race] Count the steps. Crown first, and hold White's men back.
    [first-position] Push White's king out of its corner, so that its man has to come forward and get in the way.
    [three-kings] Line your kings up and force a swap. Then it is two kings against one.
    [extra-man] Walk your man to the far row behind your kings. Swap only if you keep the win.
    [third-position] White's kings hold your man back. Drive them off before it moves, and be careful with swaps.
}
practice-moves = { $count ->
    [one] **{ $count } move**
   *[other] **{ $count } moves**
}
practice-task = 🎯 You can win in { practice-moves }, however well I defend.
practice-winning = ✅ You are still winning, in { practice-moves } from here.
practice-drawn = ❌ **The win is gone:** I can hold a draw now. Tap **Undo** until the win is back.
practice-lost = ❌ **The win is gone,** and now I can win. Tap **Undo** until your win is back.
terms-practice = practice: { practice-theme }
button-next-ending = Next ending
problem-unknown-ending = I do not have that ending. Choose { $themes }.


## The automatic level

name-bot-auto = kingme (auto)
auto-level = ⚖️ To match your practice rating, I play this game at **{ level }**.
auto-between = ⚖️ To match your practice rating, I play this game between **{ $weaker }** and **{ $stronger }**.
practice-rating-change = 📈 Practice rating: { $before } → **{ $after }** ({ $change })
button-next-level = Next level
stats-practice = - Practice rating: **{ $rating }**, about a match for { level }
stats-practice-line = { game-short }, practice
