/** Run this file, and paste all that it prints back into yut's page. It holds your program, and runs it in memory. */
class YutCheck {
    static final int RUN_SECONDS = 20, STAGE_SECONDS = 15, SHOWN = 80;
    static final java.util.regex.Pattern LAST_NUMBER = java.util.regex.Pattern.compile("(-?\\d{1,9})\\D*$");
    static final String[] ROWS = String.join("", YutData.PARTS).split("\n");
    /** Lines that each begin with their kind. */
    static final StringBuffer report = new StringBuffer();
    static String prefix = "";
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
            // A copy that recurses without end would take long to fill the larger stack.
            if (inTime(YutCheck::answer, 64 << 20)) inTime(YutCheck::play, 1 << 20);
        } finally {
            System.setErr(errors);
        }

        // The gzip format brings a checksum.
        java.io.ByteArrayOutputStream packed = new java.io.ByteArrayOutputStream();
        try (java.io.OutputStream gzip = new java.util.zip.GZIPOutputStream(packed)) {
            gzip.write((String.join(" ", data("asked").get(0)) + "\n" + report).getBytes("UTF-8"));
        }
        String block = java.util.Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(packed.toByteArray());
        console.println("---- YUT BEGIN ----\n" + block + "\n---- YUT END ----");
        console.flush();
        Runtime.getRuntime().halt(0);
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

    /** What the work gives, or false if one of its runs takes too long. */
    static boolean inTime(java.util.concurrent.Callable<Boolean> work, long stack) throws Exception {
        java.util.concurrent.FutureTask<Boolean> task = new java.util.concurrent.FutureTask<>(work);
        Thread worker = new Thread(null, task, "main", stack);
        worker.start();
        while (worker.isAlive() && secondsSince(lastRun) < RUN_SECONDS) worker.join(100);
        if (!worker.isAlive()) return task.get();
        report.append("late\n");
        return false;
    }

    /** Runs the untouched program, and says whether it never crashed. */
    static boolean answer() throws Exception {
        java.util.List<String[]> inputs = data("input");
        // A program that takes the first roll for a count of cases runs out of input.
        YutTake first = run("0 0", data("sample").get(0)[0]);
        prefix = "1\n";
        if (first.crash != null && run("0 0", data("sample").get(0)[0]).crash == null) report.append("counts\n");
        else prefix = "";
        long began = System.nanoTime();
        for (int nth = 0; nth < inputs.size() && secondsSince(began) < STAGE_SECONDS; nth++) {
            YutTake take = run("0 0", inputs.get(nth)[0]);
            String printed = take.printed().trim();
            report.append("printed " + oneLine(printed.substring(Math.max(0, printed.length() - SHOWN))) + "\n");
            if (take.crash == null) continue;
            int line = 0;
            for (StackTraceElement frame : take.crash.getStackTrace())
                if (line == 0 && frame.getClassName().contains("draft0")) line = frame.getLineNumber() - YutLine.beforeProgram();
            report.append("crash " + line + " " + oneLine(take.crash.toString()) + "\n");
            return false;
        }
        report.append("answered\n");
        return true;
    }

    /** Of several, the first with which the most of the plain plays come out right. */
    static String[] bestHold() throws Exception {
        java.util.List<String[]> holds = data("hold");
        int best = 0, most = 0;
        for (int nth = 0; nth < holds.size() && holds.size() > 1; nth++) {
            int right = 0;
            for (String[] scene : data("plain")) if (take("1 " + holds.get(nth)[0], holds.get(nth), scene).startsWith("0 ")) right++;
            if (right > most) {
                best = nth;
                most = right;
            }
        }
        if (most == 0 && holds.size() != 1) return null;
        report.append("hold " + holds.get(best)[3] + "\n");
        return holds.get(best);
    }

    /** Most takes are alike, so each is told once, and a scene has one character for it. */
    static boolean play() throws Exception {
        java.util.List<String[]> scenes = data("plain");
        scenes.addAll(data("scene"));
        String[] hold = bestHold();
        if (hold == null) return false;
        java.util.List<String> takes = new java.util.ArrayList<>();
        long began = System.nanoTime();
        for (String[] scene : scenes) if (secondsSince(began) < 2 * STAGE_SECONDS) takes.add(take("1 " + hold[0], hold, scene));
        for (String[] edit : data("edit"))
            for (String[] scene : data("trial"))
                if (secondsSince(began) < 2 * STAGE_SECONDS) takes.add(take(String.join(" ", edit), hold, scene).replaceAll(" .*", " "));
        java.util.Map<String, Character> known = new java.util.HashMap<>();
        StringBuilder played = new StringBuilder("played ");
        for (String take : takes) {
            if (known.putIfAbsent(take, (char) ('!' + known.size())) == null) report.append("take " + take + "\n");
            played.append(known.get(take));
        }
        report.append(played + "\n");
        return true;
    }

    /** A hold is its site, first turn, order of digits and name. A scene is its rolls, total, and pieces or plan. */
    static String take(String copyAndSite, String[] hold, String[] scene) throws Exception {
        StringBuilder plan = new StringBuilder(scene[2].replace(',', ' '));
        if (!scene[2].contains(",")) {
            StringBuilder pieces = new StringBuilder(scene[2].substring(Integer.parseInt(hold[1])));
            if (hold[2].equals("lowest")) pieces.reverse();
            plan.setLength(0);
            if (!hold[2].equals("none")) plan.append(Integer.parseInt(pieces.toString(), 4)).append(" -1");
            else for (char piece : (pieces + "0").toCharArray()) plan.append(piece).append(" -1 ");
        }
        YutTake take = run(copyAndSite + " " + plan, scene[0]);
        java.util.regex.Matcher number = LAST_NUMBER.matcher(take.printed());
        return (number.find() ? "" + (Integer.parseInt(number.group(1)) - Integer.parseInt(scene[1])) : "none") + " " + take.trace;
    }

    static YutTake run(String cue, String rolls) throws Exception {
        lastRun = System.nanoTime();
        return new YutTake(cue, prefix + String.join(" ", rolls.split("")) + "\n");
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
