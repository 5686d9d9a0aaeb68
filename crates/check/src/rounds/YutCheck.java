/** Run this file, and paste all that it prints back into yut's page. It holds your program, and runs it in memory. */
class YutCheck {
    static final int RUN_SECONDS = 20, STAGE_SECONDS = 15, SHOWN = 80, FIRST_TRIALS = 3;
    static final java.util.regex.Pattern LAST_NUMBER = java.util.regex.Pattern.compile("(-?\\d{1,9})\\D*$");
    static final String[] ROWS = YutData.rows().split("\n");
    /** Lines that each begin with their kind. */
    static final StringBuffer report = new StringBuffer();
    /** Most takes are alike, so each is told once, and then by one character. */
    static final java.util.Map<String, Character> signs = new java.util.HashMap<>();
    /** The number that the untouched program printed for some rolls, or "crash". */
    static final java.util.Map<String, String> answers = new java.util.concurrent.ConcurrentHashMap<>();
    static volatile String prefix = "";
    static volatile boolean hasCrashed;
    static volatile Thread current;
    static volatile long lastRun = System.nanoTime();

    public static void main(String[] arguments) throws Exception {
        java.io.PrintStream console = System.out, errors = System.err;
        errors.println("yut: running your program; this takes up to a minute...");
        if (YutCheck.class.getResource("YutCheck.class") == null) takeClassesFromLauncher();
        System.setErr(new java.io.PrintStream(new java.io.OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
        try {
            inTime(YutCheck::answer, 64 << 20);
            // A copy that recurses without end would take long to fill the larger stack.
            inTime(YutCheck::play, 1 << 20);
            inTime(YutWatch::find, 1 << 20);
            inTime(YutWatch::record, 1 << 20);
        } finally {
            System.setErr(errors);
        }

        String block = java.util.Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(packed());
        console.println("---- YUT BEGIN ----\n" + block + "\n---- YUT END ----");
        console.flush();
        Runtime.getRuntime().halt(0);
    }

    /** The gzip format brings a checksum. */
    static byte[] packed() throws Exception {
        java.io.ByteArrayOutputStream packed = new java.io.ByteArrayOutputStream();
        try (java.io.OutputStream gzip = new java.util.zip.GZIPOutputStream(packed)) {
            gzip.write((String.join(" ", data("asked").get(0)) + "\n" + report).getBytes("UTF-8"));
        }
        return packed.toByteArray();
    }

    /** "java YutCheck.java" compiles into memory. Java 11 offers no way to read those classes but from a private map. */
    static void takeClassesFromLauncher() throws Exception {
        Class<?> type = Class.forName("sun.misc.Unsafe");
        java.lang.reflect.Field instance = type.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object unsafe = instance.get(null), launcher = YutCheck.class.getClassLoader();
        for (java.lang.reflect.Field field : launcher.getClass().getDeclaredFields()) {
            if (field.getType() != java.util.Map.class) continue;
            Object offset = type.getMethod("objectFieldOffset", java.lang.reflect.Field.class).invoke(unsafe, field);
            Object classes = type.getMethod("getObject", Object.class, long.class).invoke(unsafe, launcher, offset);
            ((java.util.Map<?, ?>) classes).forEach((name, bytes) -> YutLoader.classes.put((String) name, (byte[]) bytes));
        }
    }

    interface Stage {
        void run() throws Exception;
    }

    /** Gives the stage up if one of its runs takes too long. */
    static void inTime(Stage stage, long stack) throws Exception {
        java.util.concurrent.FutureTask<Void> task = new java.util.concurrent.FutureTask<>(() -> {
            stage.run();
            return null;
        });
        Thread worker = new Thread(null, task, "main", stack);
        lastRun = System.nanoTime();
        current = worker;
        worker.start();
        while (worker.isAlive() && secondsSince(lastRun) < RUN_SECONDS) worker.join(100);
        if (!worker.isAlive()) {
            task.get();
            return;
        }
        current = null;
        report.append("late\n");
        try {
            Thread.class.getMethod("stop").invoke(worker);
            worker.join(1000);
        } catch (ReflectiveOperationException refusedSinceJava20) {
            worker.setPriority(Thread.MIN_PRIORITY);
        }
    }

    /** Finds out whether the program needs a file or plays a sample of its own, and whether it needs a count of cases before its rolls. */
    static void findFeeding() throws Exception {
        String sample = data("sample").get(0)[0];
        YutTake first = run("0 0", sample);
        String path = System.getProperty("yut.opened");
        boolean ignoresInput = first.input.available() == System.getProperty("yut.input").length();
        if (ignoresInput && path != null) {
            report.append("reads " + oneLine(path) + "\n");
            System.setProperty("yut.hasFile", "true");
            first = run("0 0", sample);
        } else if (ignoresInput && !data("written").isEmpty()) {
            System.setProperty("yut.isFixed", "true");
            boolean listens = first.crash != null;
            for (String[] other : data("sample")) listens = listens || !run("0 0", other[0]).printed().equals(first.printed());
            System.setProperty("yut.isFixed", "" + listens);
            if (listens) report.append("fixed\n");
            return;
        }
        if (first.crash == null) return;
        // A program that takes the first roll for a count of cases runs out of input. One that only
        // crashes on these rolls takes the count for a roll, and so does without the last.
        prefix = "1\n";
        if (run("0 0", sample).crash == null && run("0 0", sample.substring(1)).crash != null) report.append("counts\n");
        else prefix = "";
    }

    /** Runs the untouched program, up to its first crash. */
    static void answer() throws Exception {
        for (String[] written : data("written")) System.setProperty("yut.sample", String.join(" ", written) + "\n");
        if (data("feeding").isEmpty()) findFeeding();
        for (String[] feeding : data("feeding")) {
            System.setProperty("yut.hasFile", feeding[0]);
            if (Boolean.parseBoolean(feeding[1])) prefix = "1\n";
            System.setProperty("yut.isFixed", feeding[2]);
        }
        long began = System.nanoTime();
        for (String[] input : data("input")) {
            if (hasCrashed || secondsSince(began) >= STAGE_SECONDS) break;
            YutTake take = run("0 0", input[0]);
            String printed = take.printed().trim();
            report.append("printed " + oneLine(printed.substring(Math.max(0, printed.length() - SHOWN))) + "\n");
            answers.put(input[0], take.crash != null ? "crash" : lastNumber(take, 0));
            if (take.crash == null) continue;
            int line = 0;
            for (StackTraceElement frame : take.crash.getStackTrace())
                if (line == 0 && frame.getClassName().contains("draft0")) line = frame.getLineNumber() - YutLine.beforeProgram();
            report.append("crash " + line + " " + oneLine(take.crash.toString()) + "\n");
            hasCrashed = true;
        }
        report.append("answered\n");
    }

    /** Tries every hold. The page will choose one, and this guesses that it is the one with the most right scores. */
    static String[] bestHold() throws Exception {
        java.util.List<String[]> scenes = data("plain");
        if (scenes.isEmpty()) return data("hold").isEmpty() ? null : data("hold").get(0);
        scenes.addAll(data("illegal"));
        String[] best = null;
        int most = 0;
        for (String[] hold : data("hold")) {
            StringBuilder played = new StringBuilder();
            int right = 0, ended = 0;
            for (String[] scene : scenes) {
                // At a wrong site the copy searches until it is stopped.
                if (played.length() == FIRST_TRIALS && ended == 0) break;
                String take = take("1 " + hold[0], hold, scene);
                if (take.endsWith(" cut")) take = take.replaceAll(" [0-3]* cut$", "  cut");
                else ended++;
                if (take.startsWith("0 ") && !scene[1].equals("0")) right++;
                played.append(sign(take));
            }
            report.append("tried " + hold[3] + " " + played + "\n");
            if (right > most) {
                best = hold;
                most = right;
            }
        }
        return best;
    }

    static void play() throws Exception {
        String[] hold = bestHold();
        if (hold == null || hasCrashed) return;
        report.append("hold " + hold[3] + "\n");
        StringBuilder played = new StringBuilder();
        long began = System.nanoTime();
        for (String[] scene : data("scene"))
            if (secondsSince(began) < 2 * STAGE_SECONDS) played.append(sign(take("1 " + hold[0], hold, scene)));
        java.util.List<String[]> trials = data("trial");
        for (String[] edit : data("edit"))
            for (String[] scene : trials)
                if (secondsSince(began) < 2 * STAGE_SECONDS) played.append(sign(take(String.join(" ", edit), hold, scene).replaceAll(" .*", " ")));
        report.append("played " + played + "\n");
    }

    static char sign(String take) {
        if (signs.putIfAbsent(take, (char) ('!' + signs.size())) == null) report.append("take " + take + "\n");
        return signs.get(take);
    }

    /** A hold is its site, first turn, order of digits and name. A scene is its rolls, total, and pieces or plan. */
    static String take(String copyAndSite, String[] hold, String[] scene) throws Exception {
        YutTake take = run(copyAndSite + " " + plan(hold, scene[2]), scene[0]);
        return lastNumber(take, Integer.parseInt(scene[1])) + " " + take.trace;
    }

    static String plan(String[] hold, String piecesOrPlan) {
        if (piecesOrPlan.contains(",")) return piecesOrPlan.replace(',', ' ');
        StringBuilder pieces = new StringBuilder(piecesOrPlan.substring(Integer.parseInt(hold[1])));
        // An eleventh level needs a piece that has not finished, which takes three moves.
        int idle = 0;
        while (piecesOrPlan.replaceAll("[^" + idle + "]", "").length() >= 3) idle++;
        if (hold[2].equals("none")) return (pieces + "" + idle).replaceAll(".", "$0 -1 ");
        if (hold[2].equals("lowest")) pieces.reverse();
        return Integer.parseInt(pieces.toString(), 4) + " -1";
    }

    /** It is counted from the total. */
    static String lastNumber(YutTake take, int total) throws Exception {
        java.util.regex.Matcher number = LAST_NUMBER.matcher(take.printed());
        return number.find() ? "" + (Integer.parseInt(number.group(1)) - total) : "none";
    }

    static YutTake run(String cue, String rolls) throws Exception {
        lastRun = System.nanoTime();
        String input = prefix + String.join(" ", rolls.split("")) + "\n";
        System.setProperty("yut.input", input);
        YutTake take = new YutTake(cue, input);
        if (Thread.currentThread() != current) throw new InterruptedException("this stage has been given up");
        return take;
    }

    static java.util.List<String[]> data(String kind) {
        java.util.List<String[]> rows = new java.util.ArrayList<>();
        for (String row : ROWS) if (row.startsWith(kind + " ")) rows.add(row.substring(kind.length() + 1).split(" "));
        return rows;
    }

    static String oneLine(String text) {
        return text.replaceAll("\r?\n", "\t");
    }

    static long secondsSince(long time) {
        return (System.nanoTime() - time) / 1000000000;
    }
}

/** Lines may be added at the top of this file, so the program's are counted from here. The next opens its namespace. */
class YutLine { static int beforeProgram() { return new Throwable().getStackTrace()[0].getLineNumber() + 1; } }
