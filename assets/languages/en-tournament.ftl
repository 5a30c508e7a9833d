
## Tournaments

tournament-nameless = { game-title } tournament
tournament-format = { $format ->
   *[swiss] Swiss
    [round-robin] Round robin
    [knockout] Knockout
}
tournament-explained = { $format ->
   *[swiss] In each round you meet someone with a score like yours. Most points wins.
    [round-robin] Everyone plays everyone once. Most points wins.
    [knockout] Win, and you go on to the next round. Lose, and you are out.
}
tournament-rounds = { $count ->
    [one] { $count } round
   *[other] up to { $count } rounds
}
tournament-repeats = { $repeat ->
   *[weekly] every week
    [monthly] every month
}
tournament-starts = Press **Join** to play. It starts { $when }, on { $date }.
tournament-waits = Press **Join** to play. It begins when { $creator } presses **Start**.
tournament-waits-for-moderator = Press **Join** to play. It begins when a moderator presses **Start**.
tournament-entrants = { $count ->
    [0] Nobody has joined yet. There is room for { $most }.
   *[other] **Players ({ $count } of { $most }):** { $players }
}
tournament-round = **Round { $round } of { $rounds }.** { $count ->
    [one] One game is being played, in its own thread.
   *[other] { $count } games are being played, each in its own thread.
}
tournament-game = { $first } plays { $second }
tournament-more-games = { $count ->
    [one] There is one more game.
   *[other] There are { $count } more games.
}
tournament-byes = { $count ->
    [one] { $players } has a bye: no game, and a free point.
   *[other] { $players } have a bye: no game, and a free point.
}
tournament-won = { $winner } has won the tournament!
tournament-no-winner = It has ended without a winner, since too many players withdrew.
tournament-cancelled = The tournament has been cancelled.
tournament-too-few = The tournament did not take place, since fewer than two people joined.
tournament-lapsed = The tournament has been closed, since nobody started it.
tournament-one-at-a-time = This channel has a tournament already. You can open another once it is over, or in another channel.
tournament-withdrawn = You have withdrawn, and will get no more games.
tournament-withdrawn-playing = You have withdrawn, and will get no more games. The one that you are playing still counts: please finish it or resign.
tournament-cancel-question = Cancel this tournament? Its running games end without a result, and nobody wins it.
tournament-export = { $count ->
    [0] **{ $title }** has no games yet.
    [one] The one game of **{ $title }**.
   *[other] All { $count } games of **{ $title }**.
}
tournament-export-lacks = { $count ->
    [one] One more game cannot be read, and is left out.
   *[other] { $count } more games cannot be read, and are left out.
}
button-yes-cancel = Yes, cancel
button-standings = Standings
button-export = Export

standings = The standings in round { $round } of { $rounds }.
standings-final = The final standings.
standings-cancelled = The standings when it was cancelled, in round { $round }.
standings-tie-breaks = Ties go by the numbers in brackets: all your opponents’ points (Buchholz), then the points of those you beat and half of those you drew with (Sonneborn-Berger).
# $line is a place, a player and their points.
standings-withdrawn = { $line } · withdrawn

tournament-needs-channel = A tournament needs a text channel in a server, where each game can have its own thread. Use `/tournament` there.
tournament-needs-threads = Each game of a tournament has its own thread, so I need the **Create Public Threads** and **Send Messages in Threads** permissions here. Ask a moderator to give them to me.
tournament-needs-manager = You need the **Manage Server** permission to make a tournament repeat. Leave out `repeat` for a single one.
tournament-long-name = A tournament’s `name` can have up to { $most } characters.
tournament-bad-rounds = `rounds` must be from 1 to { $most }.
tournament-swiss-only = `rounds` is only for a Swiss. In the other formats, the number of players decides.
tournament-chinese-only = `board` is only for Chinese checkers.
tournament-checkers-only = `rules` is only for checkers.
tournament-server-full = This server has { $most } tournaments open or running, which is the most. Try again when one is over.
tournament-too-many = I am running as many tournaments as I can. Please try again later.
tournament-started-already = This tournament has started already.
tournament-over = This tournament is over. `/tournament` opens a new one.
tournament-joined-already = You have joined already.
tournament-not-joined = You are not in this tournament.
tournament-full = This tournament is full: it has room for { $most } players.
tournament-needs-two = A tournament needs at least two players. Each presses **Join**.
tournament-not-creator = Only { $creator } can do that, or someone with the **Manage Messages** permission.
tournament-not-moderator = Only someone with the **Manage Messages** permission can do that.
tournament-withdrawn-already = You have withdrawn already.
tournament-nothing-to-leave = You have no more games to come, so there is nothing to leave and you keep your place. To give up a game, press **Resign** in its thread.

# These are drawn in the picture, whose font has Latin, Greek and Cyrillic letters.
caption-results = { tournament-format } · { $count } players
caption-swiss = Each box has the final place of that round’s opponent.
caption-round-robin = Each row shows what that place scored against the others.
caption-round-robin-byes = Each row is one player. The points include one for each bye.
caption-bracket = Each player is shown by their final place.
caption-place = Place
caption-round = Round
caption-against = Against
caption-points = Points
caption-won = won
caption-drew = drew
caption-lost = lost
caption-bye = bye
alt-cross-table = The tournament’s cross-table, with a row for each place. From first place down, the points are { $points }.
alt-bracket = The tournament’s bracket, with each player shown by their final place.
alt-bracket-round = Through round { $round }: { $places }.

command-tournament = Open a tournament in this channel, or show the one that is here
    .help = `/tournament` opens one for everyone here.
    .format = How players are paired (default: Swiss)
    .game = { option-game-kind }
    .board = For Chinese checkers: star (default), sphere, ring and more
    .rules = For checkers: tournament rules add a random opening, and draws that can be claimed
    .clock = Time for each move, or for each game (default: 1 day a move)
    .rated = False for casual games that change no rating
    .rounds = For a Swiss: how many rounds (default: enough to find a winner)
    .name = What to call it, in up to 60 characters
    .starts = When it starts by itself (default: when you press Start)
    .repeat = Hold it again every week or month. Needs Manage Server
    .choices = { $choice ->
        [format-swiss] Swiss: a few rounds for everyone, up to 64 players
        [format-round-robin] Round robin: everyone plays everyone, up to 16 players
        [format-knockout] Knockout: the loser is out, up to 64 players
        [rules-standard] Standard
        [rules-tournament] Tournament
        [starts-15m] In 15 minutes
        [starts-1h] In 1 hour
        [starts-1d] In 1 day
        [starts-3d] In 3 days
        [starts-7d] In 7 days
        [repeat-weekly] Every week
        [repeat-monthly] Every month
       *[other] { shared-choices }
    }
