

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
stats-practice-line = { game-short } vs bot


## Puzzles that fit

command-puzzle = Solve today's checkers puzzle, or one that suits you
    .help = `/puzzle` has a new puzzle each day. Add `game` for more.
    .game = A puzzle of this game that suits your puzzle rating
    .theme = A puzzle with this idea that suits your puzzle rating
    .choices = { $choice ->
        [theme-two-for-one] Checkers: two for one
        [theme-three-for-two] Checkers: three for two
        [theme-big-jump] Checkers: big jump
        [theme-sacrifice] Checkers: sacrifice
        [theme-in-and-out] Checkers: in and out
        [theme-crowning] Checkers: crowning
        [theme-king-jump] Checkers: king's jump
        [theme-endgame] Checkers: endgame
        [theme-fewest-moves] Chinese checkers: fewest moves
        [theme-long-hop] Chinese checkers: long hop
        [theme-make-room] Chinese checkers: make room
        [theme-step-back] Chinese checkers: step back
       *[other] { shared-choices }
    }
puzzle-theme = { $theme ->
   *[two-for-one] two for one
    [three-for-two] three for two
    [big-jump] big jump
    [sacrifice] sacrifice
    [in-and-out] in and out
    [crowning] crowning
    [king-jump] king's jump
    [endgame] endgame
    [fewest-moves] fewest moves
    [long-hop] long hop
    [make-room] make room
    [step-back] step back
}
puzzle-game = { $kind ->
   *[checkers] Checkers
    [chinese-checkers] Chinese checkers
}
puzzle-themes = -# 🏷️ { $themes }
puzzle-rating = -# This puzzle is rated { $rating }, and you { $own }.
puzzle-rating-change = 📈 Puzzle rating: { $before } → **{ $after }** ({ $change })
puzzle-refuted = ❌ After **{ $tried }**, { side } answers **{ $answer }**, and the win is gone.
puzzle-retry = Try another move instead. **Try again** puts the board back first.
puzzle-no-streak = -# You have seen the solution, so this puzzle does not count for your streak.
puzzle-fill = **Bring every peg into the top corner in { $count } moves.** Only one way does it. Tap a peg, then a hole.
puzzle-fill-right = { $count ->
    [one] ✅ Right! You have **{ $count } move** left.
   *[other] ✅ Right! You have **{ $count } moves** left.
}
puzzle-slower = { $count ->
    [one] ❌ After **{ $tried }** you still need { $count } move. That is { $extra } too many.
   *[other] ❌ After **{ $tried }** you still need { $count } moves. That is { $extra } too many.
}
puzzle-filled = 🎉 **Solved!** Every peg is in after { $moves }.
button-puzzle-again = Try again
button-next-puzzle = Next puzzle
button-other-puzzle = { puzzle-game } puzzle
problem-theme-of-other-game = That theme belongs to the other game: { puzzle-game }. Leave out `game`, or choose another theme.
stats-puzzle-rating = { $count ->
    [one] **{ puzzle-game } puzzles**: rating **{ $rating }** after { $count } puzzle
   *[other] **{ puzzle-game } puzzles**: rating **{ $rating }** after { $count } puzzles
}
