/** Plays the scenes of a file with steered copies of a program. */
public class Main {
    public static void main(String[] arguments) throws Exception {
        java.io.PrintStream results = System.out;
        java.util.List<String> lines = java.nio.file.Files.readAllLines(path("yut-scenes"));
        String[] paths = lines.get(0).split("\t");
        for (String line : lines.subList(1, lines.size())) {
            String[] parts = line.split("\\|", 2), numbers = parts[0].split(" ", 2);
            String input = parts[1].replace('|', '\n');
            for (int nth = 2; nth < paths.length; nth++) java.nio.file.Files.write(path(paths[nth]), input.getBytes("UTF-8"));
            YutTake take = new YutTake(numbers[1], input);
            if (new java.io.File(paths[0]).exists()) {
                take.write(java.nio.file.Files.readAllBytes(path(paths[0])));
                new java.io.File(paths[0]).delete();
            }
            results.print("\n@scene " + numbers[0] + "\n" + take.printed() + "\n" + take.notes + "@trace " + take.trace + "\n");
            results.flush();
        }
    }

    static java.nio.file.Path path(String name) {
        return java.nio.file.Paths.get(name);
    }
}
