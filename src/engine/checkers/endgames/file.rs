//! Tables on disk: a header, every material's entries in order, and a CRC-32 of those entries.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use super::{Solvable, index::Material, solve::Tables};

/// Its number changes with the format.
pub const HEADER: &[u8] = b"kingme checkers endgames 1\n";

/// Hands over each material's entries, which may be trusted only if the whole read succeeds.
pub fn read(
    path: &Path,
    rules: &impl Solvable,
    materials: &[Material],
    mut take: impl FnMut(Material, Vec<u8>),
) -> io::Result<File> {
    let damaged = || io::Error::new(io::ErrorKind::InvalidData, "the file is damaged");
    let mut file = File::open(path)?;
    let entries: usize = materials.iter().map(|material| material.size(rules)).sum();
    if file.metadata()?.len() != (HEADER.len() + entries + 4) as u64 {
        return Err(damaged());
    }
    let (mut header, mut stored, mut checksum) =
        ([0; HEADER.len()], [0; 4], crc32fast::Hasher::new());
    file.read_exact(&mut header)?;
    for &material in materials {
        let mut entries = vec![0; material.size(rules)];
        file.read_exact(&mut entries)?;
        checksum.update(&entries);
        take(material, entries);
    }
    file.read_exact(&mut stored)?;
    if header != HEADER || u32::from_le_bytes(stored) != checksum.finalize() {
        return Err(damaged());
    }
    Ok(file)
}

/// Adds a file's tables to `tables`.
pub fn load(
    path: &Path,
    rules: &impl Solvable,
    materials: &[Material],
    mut tables: Tables,
) -> io::Result<Tables> {
    read(path, rules, materials, |material, entries| {
        tables.0[material.slot()] = entries
    })?;
    Ok(tables)
}

/// The right to write one file. Other processes wait for it, and a crash releases it.
pub struct Writer<'a> {
    path: &'a Path,
    _lock: File,
}

impl<'a> Writer<'a> {
    pub fn wait_for(path: &'a Path) -> io::Result<Self> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let lock = File::create(path.with_extension("lock"))?;
        lock.lock()?;
        Ok(Self { path, _lock: lock })
    }

    /// Readers see the old file or the whole new one, never a part.
    pub fn write(&self, materials: &[Material], tables: &Tables) -> io::Result<()> {
        // The lock allows a fixed name, under which a draft that a kill has left is written over.
        let mut draft = tempfile::Builder::new()
            .prefix(self.path.file_stem().unwrap_or_default())
            .suffix(".part")
            .rand_bytes(0)
            .make_in(self.path.parent().unwrap_or(self.path), |path| {
                File::create(path)
            })?;
        let mut checksum = crc32fast::Hasher::new();
        draft.write_all(HEADER)?;
        for material in materials {
            checksum.update(&tables.0[material.slot()]);
            draft.write_all(&tables.0[material.slot()])?;
        }
        draft.write_all(&checksum.finalize().to_le_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(self.path)?;
        Ok(())
    }
}

/// Loads tables from `path`. If they are missing or damaged, it solves them and stores them there.
pub fn cached(path: &Path, rules: &impl Solvable, materials: &[Material]) -> Tables {
    let load = || load(path, rules, materials, Tables::default());
    load().unwrap_or_else(|_| {
        let writer = Writer::wait_for(path);
        // Another process may have solved them meanwhile.
        load().unwrap_or_else(|_| {
            let mut tables = Tables::default();
            tables.solve(rules, materials, &mut |_| ());
            if let Err(error) = writer.and_then(|writer| writer.write(materials, &tables)) {
                tracing::warn!(
                    "cannot cache the endgame tables in {}: {error}",
                    path.display()
                );
            }
            tables
        })
    })
}
