
## Learning from a review

# A move here has its number, as in "3... 18x11".
review-played = { side } played **{ $move }**.
review-mistake-next = ❓ **A mistake comes next:** { side } played { $move }. Better was **{ $better }**, as the arrow shows.
review-blunder-next = ‼️ **A blunder comes next:** { side } played { $move }. Better was **{ $better }**, as the arrow shows.
review-withheld = -# This position is in a rated game or a tournament game that you are still playing, so I say nothing about it.
review-won = 🏆 **{ side } wins.**
review-drawn = 🤝 **Drawn.**
review-place = **{ place }** { side }
review-places = 🏁 The places: { $places }.
review-no-result = The record ends here, with no result.
why-punishment = ❓ What goes wrong after **{ $move }**:
why-better = ✅ What happens after the better move, **{ $move }**:
why-line = ▸ { $moves }
why-arrow = -# Next, { side } plays { $move }, as the arrow shows.
why-even = In this line neither side wins a piece. The difference is in where the pieces stand.
why-gains = { $count ->
    [one] In this line { side } wins a piece.
   *[other] In this line { side } wins { $count } pieces.
}
why-loses = { $count ->
    [one] In this line { side } loses a piece.
   *[other] In this line { side } loses { $count } pieces.
}
why-race = Steps forward in this line: { $own } for { side }, and { $others } for the other side.
why-steps = Steps forward for { side } in two turns, if the others take their longest hops: **{ $own }**.
retry-task = Find a better move for { side } than { $move }.
retry-best = ✅ **Yes!** { $move } is the move.
retry-sound = ✅ **Yes!** { $move } is good too. I would play { $better }.
retry-same = ❌ { $move } is the move from the game.
retry-short = ❌ { $move } does not get far enough. Look for a long hop, now or on your next turn.
retry-poor = ❌ { $move } is not it: the answer would be **{ $reply }**.
problem-own-running-position = That would be help with a rated game or a tournament game that you are still playing. Come back to it once that game is over.
button-steps-back = Back { $count }
button-steps-on = Forward { $count }
button-why = Why?
button-try-again = Try again
button-better-line = Better move
button-punishment = What went wrong
button-back-to-review = Back to review
button-flip = Flip
button-play-from-here = Play from here

## Exploring a position

explore-heading = -# Analysis · { $title }
explore-wins = { $count ->
    [one] **{ side } wins in { $count } move** with the best play.
   *[other] **{ side } wins in { $count } moves** with the best play.
}
explore-drawn = **It is a draw** with the best play.
explore-lines = { side } to move. The best lines:
explore-line = ▸ `{ $worth }` { $moves }
explore-fen = -# FEN: `{ $fen }`
explore-guide = -# Play any moves you like, for every side. The arrow shows the best one.
worth-wins = wins in { $count }
worth-loses = loses in { $count }
worth-draws = draws
problem-exploration-expired = I no longer hold those moves. Press Explore in the review again, or give the FEN to `/review` as its `position`.
button-explore = Explore

## The openings of American checkers

opening-name = { $opening ->
    [edinburgh] Edinburgh
    [double-corner] Double Corner
    [denny] Denny
    [kelso] Kelso
   *[old-faithful] Old Faithful
    [bristol] Bristol
    [dundee] Dundee
    [kelso-cross] Kelso Cross
    [switcher] Switcher
    [wagram] Wagram
    [boston] Boston
    [dyke] Dyke
    [pioneer] Pioneer
    [maid-of-the-mill] Maid of the Mill
    [douglas] Douglas
    [single-corner] Single Corner
    [cross] Cross
    [waterloo] Waterloo
    [slip-cross] Slip Cross
    [will-o-the-wisp] Will-o'-the-Wisp
    [nailor] Nailor
    [alma] Alma
    [old-fourteenth] Old Fourteenth
    [laird-and-lady] Laird and Lady
    [black-doctor] Black Doctor
    [glasgow] Glasgow
    [centre] Centre
    [fife] Fife
    [souter] Souter
    [whilter] Whilter
    [defiance] Defiance
    [second-double-corner] Second Double Corner
    [ayrshire-lassie] Ayrshire Lassie
    [bristol-cross] Bristol Cross
    [paisley] Paisley
}
opening-named = -# 📖 Opening: { opening-name }
opening-balloted = -# 📖 Opening: { opening-name } (ballot { $moves })
book-heading = -# Opening book · { $title }
book-start = Tap a move to see where it leads.
book-line = So far: **{ $moves }**
book-sound = -# A green move is one that I would play myself.
book-leads-to = ▸ **{ $move }**: { opening-name }
book-ends = The book ends here. Explore goes on with the best lines.
problem-book-options = `board` and `moves` are for Chinese checkers only.
button-back-to-book = Back to book
