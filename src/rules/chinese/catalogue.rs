//! The boards that can be chosen by name.

use std::sync::{Arc, LazyLock};

use super::{Board, BoardError, BoardKind, SetupError, read_board};

/// The board of a game that names none.
pub const DEFAULT_BOARD: &str = "star";

macro_rules! asset {
    ($name:literal, $extension:literal, $kind:ident) => {
        (
            $name,
            BoardKind::$kind,
            include_bytes!(concat!("../../../assets/boards/", $name, $extension)),
        )
    };
}

const FILES: [(&str, BoardKind, &[u8]); 7] = [
    asset!("star", ".txt", Picture),
    asset!("small-star", ".txt", Picture),
    asset!("diamond", ".txt", Picture),
    asset!("ring", ".txt", Picture),
    asset!("sphere", ".obj", Mesh),
    asset!("six-sphere", ".obj", Mesh),
    asset!("torus", ".obj", Mesh),
];

static BUILT_IN: LazyLock<[Arc<Board>; FILES.len()]> = LazyLock::new(|| {
    FILES.map(|(name, kind, bytes)| {
        Arc::new(read_board(name, kind, bytes).expect("the built-in boards are valid"))
    })
});

/// The built-in boards, `star` first, and then any that were added.
#[derive(Clone, Debug)]
pub struct Boards(Vec<Arc<Board>>);

impl Boards {
    pub fn built_in() -> Self {
        Self(BUILT_IN.to_vec())
    }

    /// Adds a board, unless its name is taken.
    pub fn add(&mut self, board: Board) -> Result<(), BoardError> {
        if self.get(board.name()).is_some() {
            return Err(BoardError::NameTaken);
        }
        self.0.push(Arc::new(board));
        Ok(())
    }

    /// The board of that name, in any case.
    pub fn get(&self, name: &str) -> Option<Arc<Board>> {
        let folded = |name: &str| name.trim().to_lowercase();
        let name = folded(name);
        self.0
            .iter()
            .find(|board| folded(board.name()) == name)
            .cloned()
    }

    pub fn all(&self) -> &[Arc<Board>] {
        &self.0
    }

    /// `refusal` with, if it is of the number of players, the boards that would seat them.
    pub fn advise(&self, mut refusal: SetupError) -> SetupError {
        if let SetupError::Players { asked, fitting, .. } = &mut refusal {
            let seating = (self.0.iter()).filter(|board| board.player_counts().contains(asked));
            *fitting = seating.map(|board| board.name().to_owned()).collect();
        }
        refusal
    }

    /// Whether every copy of kingme has this very board under this name.
    pub fn is_built_in(board: &Board) -> bool {
        let same = |own: &Arc<Board>| own.name() == board.name() && own.hash() == board.hash();
        BUILT_IN.iter().any(same)
    }
}
