//! The arguments that say which game is played, and how far it has got.

use std::borrow::Borrow;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Settings, library::Library};
use crate::{
    rules::{
        Game, GameKind,
        checkers::{self, Variant},
        chinese::{self, FinishRule},
    },
    view::cause::in_english,
};

/// How a game starts.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Game")]
pub struct Setup {
    /// Which game [default: checkers, unless a board, players, pegs or a finish are given]
    #[arg(long, value_parser = game_names())]
    pub game: Option<GameKind>,
    /// Which kind of checkers [default: american]
    #[arg(long, value_name = "NAME", value_parser = variant_names(), ignore_case = true)]
    pub variant: Option<Variant>,
    /// A checkers set-up in the variant's own squares, such as B:W21,22,K23:B1,2 (B is Red or Black)
    #[arg(long)]
    pub fen: Option<String>,
    /// A Chinese checkers board: a name from `kingme boards`, or a .txt or .obj file [default: star]
    #[arg(long, value_name = "NAME|FILE")]
    pub board: Option<String>,
    /// How many play Chinese checkers: 2, 3, 4 or 6 [default: 2]
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// Pegs each, for two players [default: the board's own number]
    #[arg(long, value_name = "N")]
    pub pegs: Option<usize>,
    /// How many of the pegs in a full goal must be the player's own. New games in the chat use most [default: one]
    #[arg(long, value_name = "RULE", value_parser = finish_names())]
    pub finish: Option<FinishRule>,
}

fn game_names() -> impl TypedValueParser<Value = GameKind> {
    PossibleValuesParser::new(GameKind::ALL.map(GameKind::name))
        .try_map(|name| GameKind::named(&name).ok_or("no such game"))
}

pub fn variant_names() -> impl TypedValueParser<Value = Variant> {
    PossibleValuesParser::new(Variant::NAMES)
        .try_map(|name| Variant::named(&name).ok_or("no such variant"))
}

fn finish_names() -> impl TypedValueParser<Value = FinishRule> {
    PossibleValuesParser::new(FinishRule::ALL.map(FinishRule::name))
        .try_map(|name| FinishRule::named(&name).ok_or("no such rule"))
}

impl Setup {
    /// Whether it has an argument that only Chinese checkers takes.
    fn is_chinese_only(&self) -> bool {
        self.board.is_some() || self.pegs.is_some() || self.finish.is_some()
    }

    fn is_checkers_only(&self) -> bool {
        self.fen.is_some() || self.variant.is_some()
    }

    pub fn kind(&self) -> GameKind {
        let chinese = self.is_chinese_only() || self.players.is_some();
        self.game.unwrap_or(if chinese && !self.is_checkers_only() {
            GameKind::ChineseCheckers
        } else {
            GameKind::Checkers
        })
    }

    /// The start, with whatever belongs to the other game ignored. Only Chinese checkers asks for the library.
    pub fn start_with<L: Borrow<Library>>(&self, library: impl FnOnce() -> L) -> Result<Game> {
        let variant = self.variant.unwrap_or_default();
        Ok(match self.kind() {
            GameKind::Checkers => Game::Checkers(checkers::Game::new(match &self.fen {
                Some(fen) => checkers::Position::from_fen(variant, fen).map_err(in_english)?,
                None => checkers::Position::start(variant),
            })),
            GameKind::ChineseCheckers => {
                let loaded = library();
                let library = loaded.borrow();
                let board =
                    library.find(self.board.as_deref().unwrap_or(chinese::DEFAULT_BOARD))?;
                Game::Chinese(
                    chinese::Game::new(board, self.players.unwrap_or(2), self.pegs)
                        .map_err(|refusal| in_english(library.boards.advise(refusal)))?
                        .restarted_under(self.finish.unwrap_or_default()),
                )
            }
        })
    }

    /// The start, unless an argument belongs to the other game.
    pub fn start(&self, settings: &Settings) -> Result<Game> {
        match self.kind() {
            GameKind::Checkers => ensure!(
                !self.is_chinese_only() && self.players.is_none_or(|n| n == 2),
                "--board, --players, --pegs and --finish are for Chinese checkers"
            ),
            GameKind::ChineseCheckers => {
                ensure!(self.fen.is_none(), "--fen is for checkers");
                ensure!(self.variant.is_none(), "--variant is for checkers");
            }
        }
        self.start_with(|| Library::load(settings))
    }
}

/// A game's start and the moves since.
#[derive(clap::Args)]
pub struct GameArgs {
    #[command(flatten)]
    setup: Setup,
    /// The moves so far, such as "11-15 22-18 15x22" or "c3-e7 n1-m5"
    #[arg(long, value_name = "\"M1 M2 ...\"")]
    moves: Option<String>,
}

impl GameArgs {
    pub fn play(&self, settings: &Settings) -> Result<Game> {
        let mut game = self.setup.start(settings)?;
        let words = self.moves.iter().flat_map(|moves| moves.split_whitespace());
        play_all(&mut game, words.filter(|word| !is_move_number(word)))?;
        Ok(game)
    }
}

/// Such as `12.` or `12...`, in moves copied from a record.
fn is_move_number(word: &str) -> bool {
    word.ends_with('.') && word.trim_end_matches('.').parse::<u32>().is_ok()
}

pub fn play_all<'a>(game: &mut Game, moves: impl IntoIterator<Item = &'a str>) -> Result<()> {
    for (number, typed) in (1..).zip(moves) {
        game.play_typed(typed)
            .map_err(in_english)
            .with_context(|| {
                let shown: String = typed.chars().take(40).collect();
                format!("move {number} of the list, {shown:?}")
            })?;
    }
    Ok(())
}
