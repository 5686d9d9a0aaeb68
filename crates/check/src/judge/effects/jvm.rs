//! In Java and Kotlin, a class that can change something must be named where it is used.

use std::collections::HashSet;

use super::words::{Word, Words};

const RISKY: &str = "FileOutputStream FileWriter RandomAccessFile FileChannel AsynchronousFileChannel \
    FileHandler FileSystems getFileSystem Preferences ImageIO StreamResult XMLDecoder \
    ObjectInputStream ProcessBuilder ProcessHandle Desktop Robot Socket ServerSocket DatagramSocket \
    SocketChannel DatagramChannel URL toURL HttpClient InitialContext ScriptEngineManager JShell \
    ToolProvider URLClassLoader defineClass loadClass loadLibrary MethodHandles Linker Unsafe \
    getMethod getMethods getDeclaredMethod getDeclaredMethods getConstructor getConstructors \
    getDeclaredConstructor getDeclaredConstructors newInstance createTempFile createTempDir \
    createTempDirectory";
/// These are harmless unless the source names a file.
const FILE_CHANGES: &str = "deleteOnExit deleteRecursively deleteExisting deleteIfExists renameTo \
    mkdir mkdirs createNewFile createFile createDirectory createDirectories setWritable setReadable \
    setReadOnly setExecutable setLastModified writeText writeBytes writeLines appendText appendBytes \
    appendLines copyTo copyRecursively moveTo writer bufferedWriter printWriter outputStream";
const FILE_TYPES: &str = "File Path Paths toFile";
/// What only reads, of the class `Files`.
const FILES_READING: &str = "readAllLines readAllBytes readString lines newBufferedReader \
    newInputStream exists notExists isReadable isRegularFile size";
const RUNTIME_READING: &str = "totalMemory freeMemory maxMemory availableProcessors gc halt exit";
/// Given a name, each of these opens that file.
const PRINTERS: &str = "PrintWriter PrintStream Formatter";
/// None of these opens a file by itself.
const STREAMS: &str = "OutputStream BufferedOutputStream ByteArrayOutputStream Writer \
    OutputStreamWriter BufferedWriter StringWriter StringBuilder";

pub fn first_risk<'a>(words: &'a Words) -> Option<Word<'a>> {
    let declarations = words.all().filter(|word| word.is(STREAMS) && word.at(1).is_name());
    let streams = declarations.map(|word| word.at(1).text()).collect();
    words.all().find(|&word| is_risky(word, &streams) && !is_only_imported(word))
}

/// An IDE leaves many imports that are never used.
fn is_only_imported(word: Word) -> bool {
    word.is_member()
        && !word.at(1).is("as .")
        && word.earlier_in_line().last().is_some_and(|first| first.is("import"))
}

fn is_risky(word: Word, streams: &HashSet<&str>) -> bool {
    match word.text() {
        // Java reads an escape as its letter, even within a name.
        "\\" => word.at(1).text().starts_with('u'),
        "Files" => !word.at(2).is(FILES_READING),
        "Runtime" => !word.is_followed_by(". getRuntime ( ) .") || !word.at(6).is(RUNTIME_READING),
        "exec" => word.is_member() && word.source_has("getRuntime"),
        "forName" => !word.at(-2).is("Charset"),
        "load" => word.at(-2).is("System"),
        // That of a `StringBuilder` takes arguments.
        "delete" => {
            word.source_has(FILE_TYPES) && (word.is_followed_by("( )") || !word.is_called())
        }
        _ if word.is(PRINTERS) => may_print_to_file(word, streams),
        _ if word.is(FILE_CHANGES) => {
            let is_used = word.is_called() || word.at(-1).is("::");
            is_used && word.source_has(FILE_TYPES) && !word.at(-2).is("out err")
        }
        _ => word.is(RISKY),
    }
}

fn may_print_to_file(printer: Word, streams: &HashSet<&str>) -> bool {
    if !printer.is_called() {
        // Under another name, its calls would not be seen.
        return printer.at(-1).is("extends =") || printer.at(1).is(":: as");
    }
    let first = printer.at(2);
    let target = if first.is("new") { first.at(1) } else { first };
    // Its package may be spelt out.
    let target = if target.is_followed_by(". io .") { target.at(4) } else { target };
    let is_standard = target.is("System") && target.at(2).is("out err") && target.at(3).is(") , .");
    let is_variable = streams.contains(target.text()) && target.at(1).is(") ,");
    !(is_standard || is_variable || target.is(STREAMS) || target.is(")"))
}
