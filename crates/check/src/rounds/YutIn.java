/** Stands in for the ways to read a file. Each run has its own classes, so it talks to YutCheck by properties. */
class YutIn {
    /** As on the judge there is no file, until the program has shown that it needs one. */
    static java.io.InputStream open(Object path) throws java.io.FileNotFoundException {
        if (path == java.io.FileDescriptor.in) return System.in;
        System.setProperty("yut.opened", String.valueOf(path));
        if (!Boolean.getBoolean("yut.hasFile")) throw new java.io.FileNotFoundException(String.valueOf(path));
        return new java.io.ByteArrayInputStream(System.getProperty("yut.input").getBytes());
    }

    /** What takes the place of a sample in the source. */
    static String rolls() {
        return System.getProperty(Boolean.getBoolean("yut.isFixed") ? "yut.input" : "yut.sample");
    }

    static java.util.Scanner scan(Object path, Object... charset) throws java.io.FileNotFoundException {
        return new java.util.Scanner(open(path));
    }

    static java.io.InputStream newInputStream(Object path, Object... options) throws java.io.IOException {
        return open(path);
    }

    static java.io.BufferedReader newBufferedReader(Object path, Object... charset) throws java.io.IOException {
        return new java.io.BufferedReader(new YutInChars(path));
    }

    static java.util.stream.Stream<String> lines(Object path, Object... charset) throws java.io.IOException {
        return newBufferedReader(path).lines();
    }

    static java.util.List<String> readAllLines(Object path, Object... charset) throws java.io.IOException {
        return lines(path).collect(java.util.stream.Collectors.toList());
    }

    static String readString(Object path, Object... charset) throws java.io.IOException {
        return String.join("\n", readAllLines(path)) + "\n";
    }

    static byte[] readAllBytes(Object path) throws java.io.IOException {
        return readString(path).getBytes();
    }
}

class YutInChars extends java.io.InputStreamReader {
    YutInChars(Object path, Object... charset) throws java.io.FileNotFoundException {
        super(YutIn.open(path));
    }
}

class YutInBytes extends java.io.FilterInputStream {
    YutInBytes(Object path) throws java.io.FileNotFoundException {
        super(YutIn.open(path));
    }
}
