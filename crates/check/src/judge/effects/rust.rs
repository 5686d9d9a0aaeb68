//! In Rust, all that touches the system comes from a few modules of `std`, or from outside the language.

use super::words::Word;

const RISKY: &str = "asm global_asm naked_asm include no_mangle link_section export_name OpenOptions \
    DirBuilder TcpStream TcpListener UdpSocket UnixStream UnixListener UnixDatagram remove_file \
    remove_dir remove_dir_all create_dir create_dir_all hard_link soft_link symlink set_permissions";
/// These change something if they are those of `fs`, and not methods or macros.
const FILE_CHANGES: &str = "write copy rename create create_new options chown lchown";

pub fn is_risky(word: Word) -> bool {
    match word.text() {
        "extern" => !word.is_followed_by("crate"),
        // Its text is in another file.
        "mod" => word.at(2).is(";"),
        "Command" => word.source_has("process"),
        _ if word.is(FILE_CHANGES) => {
            let is_function = word.is_called() || word.at(-1).is("::") || word.is_followed_by("as");
            is_function && word.source_has("fs") && !word.is_member()
        }
        _ => word.is(RISKY),
    }
}
