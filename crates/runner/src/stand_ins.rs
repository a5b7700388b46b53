//! Links `harnesses/stand-ins.c` into a confined C or C++ program that may need it.

use judge2048_host::SideFile;
use judge2048_syntax::lexer;

use crate::recipe::Recipe;

const FILE: SideFile =
    SideFile { name: "stand-ins.c", text: include_str!("../harnesses/stand-ins.c") };
const FUNCTIONS: [&str; 5] = ["fopen", "freopen", "open", "socket", "tmpfile"];
/// The linker then sends each call of `fopen` to `__wrap_fopen`, and so on.
const WRAPPING: &str = "-Wl,--wrap=fopen,--wrap=freopen,--wrap=open,--wrap=socket,--wrap=tmpfile";

pub(crate) fn add_to(recipe: &mut Recipe) {
    let is_native = ["c", "cpp"].contains(&recipe.package.written_in);
    if !is_native || recipe.confinement.is_none() || !recipe.has_usual_build() {
        return;
    }
    if lexer::tokens(&recipe.package.code()).iter().any(|token| FUNCTIONS.contains(token)) {
        recipe.side_files.push(FILE);
        recipe.flags.extend([FILE.name, WRAPPING]);
    }
}
