mod boards;
mod files;
mod games;
