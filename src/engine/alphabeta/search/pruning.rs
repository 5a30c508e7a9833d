//! How readily a search cuts a line short.

pub struct Pruning {
    /// A position this far above beta, and the second more for each ply left, is not searched.
    pub standing: (i32, i32),
    /// A shallow search that beats beta by this, and the second more for each ply left, is believed.
    pub trial: (i32, i32),
    /// Late moves are searched less deeply by this, and the second times log2(depth) * log2(number), in 64ths of a ply.
    pub reduction: (i32, i32),
}

impl Pruning {
    /// For a search that must get deep on few nodes.
    pub const BOLD: Self = Self {
        standing: (20, 20),
        trial: (15, 4),
        reduction: (32, 34),
    };

    /// For a long search, which gains more from overlooking less than from another ply.
    pub const CAREFUL: Self = Self {
        standing: (35, 35),
        trial: (35, 7),
        reduction: (24, 26),
    };
}
