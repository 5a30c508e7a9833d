

## The touch board. Apart from the answers to Open board, this is plain text.

touch-link-player =
    Here is your own board, where you can drag the pieces. It is the same game, and the buttons here still work.
    -# Keep the link to yourself: whoever has it can play for you. Pressing Open board again gives you a new link and ends this one.
touch-link-onlooker = Here is a board on which you can watch this game as it is played.
touch-off = The touch board has been switched off. You can play on with the buttons.
button-touch-play = Play on the board
button-touch-watch = Watch on the board

touch-get-link = For a new link, press “Open board” under the game in the chat.
touch-no-token = This address is missing its last part, so it opens no game. { touch-get-link }
touch-unknown = This link is not complete, or it has ended. { touch-get-link }
touch-replaced = You opened this game again, so this link has ended. Use the newest one.
touch-forgotten = You asked kingme to forget you, so this link has ended.
touch-erased = This server’s games have been erased, so this link has ended.
touch-expired = This game ended more than a day ago, so this link has ended too.
touch-elsewhere = This game is not at this address any more. { touch-get-link }
touch-unavailable = kingme cannot read this game just now. Trying again…
touch-too-many-own = You have too many boards open. Close one, and this one will open.
touch-too-many = Too many boards are open just now. Trying again… You can play in the chat meanwhile.

# For a screen reader.
touch-man = { side } man
touch-king = { side } king
touch-peg = { side } peg

touch-turn = { side } to move
touch-turn-jump = { side } must jump
touch-turn-bot = { side } is thinking…
touch-your-move = Your move
touch-your-jump = Your move: you must jump
touch-place-left = { place }, { departure }
touch-refused = { $question ->
   *[draw] The draw was declined.
    [undo] The takeback was refused.
}
touch-rematch-offered = { $player } wants a rematch!
touch-rematch-off = The rematch is off.
touch-rematch-begun = The rematch has begun. To see it, press “Open board” under it in the chat.
