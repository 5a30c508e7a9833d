
## Reviews, analysis and puzzles on the touch board

touch-link-study =
    Here is your own board, where you can step through the moves and drag the pieces.
    -# The link works for a day, or until you open another review or analysis here.
touch-link-puzzle =
    Here is your own board, where you can solve this puzzle by dragging the pieces. It counts just as it does here.
    -# Keep the link to yourself: whoever has it can try puzzles for you. It works for a day, or until you open another puzzle here.
button-touch-study = Look on the board
button-touch-solve = Solve on the board
button-back-to-puzzle = Back to puzzle
touch-study-replaced = You opened a newer board, so this link has ended. Use the newest one.
touch-study-expired = This link is more than a day old, so it has ended. For a new one, press “Open board” in the chat.
touch-finding-mistakes = Looking for mistakes…
touch-finding-lines = Looking for the best moves…
touch-review-guide = Move any piece to try your own ideas.
# The names, for screen readers, of the bar that shows who is ahead, of a game's graph, and of the list of the best lines.
page-gauge = Who is ahead
page-graph = How the game went
page-best-lines = Good moves
page-fen = FEN
# What a screen reader says of a move in the list. $said is a sentence such as "Red played 11-15."
page-mistake = { $said } That was a mistake.
page-blunder = { $said } That was a big mistake.
