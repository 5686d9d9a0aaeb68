/** One run of a copy. Each gets a class loader, and so fresh statics. It keeps the end of what is printed. */
final class YutTake extends java.io.OutputStream {
    final byte[] kept = new byte[300];
    final java.io.InputStream input;
    long length;
    final String trace, notes;
    /** What it died of, or null. */
    final Throwable crash;

    /** The cue is the copy, the site and the plan. */
    YutTake(String cue, String input) throws Exception {
        System.setIn(this.input = new java.io.ByteArrayInputStream(input.getBytes("UTF-8")));
        System.setOut(new java.io.PrintStream(this, true, "UTF-8"));
        java.lang.reflect.Method play = new YutLoader().loadClass(YutSteering.class.getName()).getMethod("play", String.class);
        play.setAccessible(true);
        Object[] ending = (Object[]) play.invoke(null, cue);
        System.out.flush();
        trace = (String) ending[0];
        crash = (Throwable) ending[1];
        notes = (String) ending[2];
    }

    @Override
    public void write(int next) {
        kept[(int) (length++ % kept.length)] = (byte) next;
    }

    String printed() throws Exception {
        byte[] end = new byte[(int) Math.min(length, kept.length)];
        for (int nth = 0; nth < end.length; nth++) end[nth] = kept[(int) ((length - end.length + nth) % kept.length)];
        return new String(end, "UTF-8");
    }
}

class YutLoader extends ClassLoader {
    static final java.util.Map<String, byte[]> classes = new java.util.HashMap<>();

    YutLoader() {
        super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        // Asking the parent first would cost an exception for each class of each scene.
        String simple = name.substring(name.lastIndexOf('.') + 1);
        boolean isOurs = simple.startsWith("draft") || simple.startsWith("YutIn") || simple.equals("YutSteering");
        Class<?> loaded = isOurs ? findLoadedClass(name) : super.loadClass(name, resolve);
        if (loaded != null) return loaded;
        if (!classes.containsKey(name)) {
            java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
            try (java.io.InputStream file = YutLoader.class.getClassLoader().getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) throw new ClassNotFoundException(name);
                for (int next; (next = file.read()) >= 0; ) bytes.write(next);
            } catch (java.io.IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            classes.put(name, bytes.toByteArray());
        }
        return defineClass(name, classes.get(name), 0, classes.get(name).length);
    }
}

class YutSteering {
    static final int MOST_TICKS = 20000, MOST_TURNS = 5000000, FREE = -2, MOST_NOTES = 400, SHOWN_ITEMS = 8;
    static int site, entries, ticks, turns, lastTest;
    static int[] plan, tests = new int[512];
    static final Error EXIT = new Error();
    static final StringBuilder notes = new StringBuilder();
    static final java.util.Map<Integer, Integer> counts = new java.util.HashMap<>();
    static final java.util.Map<Object, Integer> objects = new java.util.IdentityHashMap<>();

    public static Object[] play(String cue) {
        String[] numbers = cue.split(" ");
        int threads = Thread.activeCount();
        site = Integer.parseInt(numbers[1]);
        plan = new int[numbers.length - 2];
        for (int nth = 0; nth < plan.length; nth++) plan[nth] = Integer.parseInt(numbers[nth + 2]);
        Throwable crash = null;
        try {
            start(Integer.parseInt(numbers[0]), new String[0]);
        } catch (Throwable thrown) {
            if (thrown != EXIT) crash = thrown;
        }
        while (Thread.activeCount() > threads) Thread.yield();
        StringBuilder trace = new StringBuilder().append(entries).append(' ');
        for (int nth = 0; nth <= lastTest; nth++) trace.append(tests[nth]);
        if (ticks > MOST_TICKS || turns > MOST_TURNS) trace.append(" cut");
        else if (crash != null) trace.append(" crash");
        return new Object[] {trace.toString(), crash, notes.toString()};
    }

    static void start(int copy, String[] arguments) throws Throwable {
        switch (copy) { /* COPIES */ }
    }

    static void exit(int status) {
        throw EXIT;
    }

    static boolean tick() {
        if (++ticks > MOST_TICKS) exit(1);
        return true;
    }

    static int enter(int own, int chain) {
        tick();
        return own == site || chain == site ? entries++ : -1;
    }

    /** The first turn of the loop from nth on that is to be run, or -1. */
    static int next(int entry, int nth) {
        if (++turns > MOST_TURNS) exit(1);
        if (entry < 0) return nth;
        int free = plan.length - 4;
        if (free >= 0 && plan[free] == FREE && 2 * entry >= free) {
            int start = plan[free + 1], step = plan[free + 2], end = plan[free + 3];
            int chosen = nth <= start ? start : nth + (step - (nth - start) % step) % step;
            // A search is not hanging for as long as it chooses.
            if (chosen == nth && chosen < end) ticks = turns = 0;
            return chosen < end ? chosen : -1;
        }
        for (int at = 2 * entry; at < Math.min(2 * entry + 2, plan.length); at++) if (plan[at] >= nth) return plan[at];
        return -1;
    }

    static boolean skip(int entry, int nth) {
        if (next(entry, nth) != nth) return true;
        if (entry >= 0 && notes.length() > 0) notes.append("@choice ").append(entry).append('\n');
        return false;
    }

    static <T> T note(int point, T value) {
        int count = counts.containsKey(point) ? counts.get(point) : 0;
        counts.put(point, count + 1);
        if (count < MOST_NOTES) notes.append('@').append(point).append(' ').append(shown(value)).append('\n');
        return value;
    }

    // With these, a note leaves a primitive's type as it is.
    static boolean note(int point, boolean value) { return note(point, Boolean.valueOf(value)); }
    static byte note(int point, byte value) { return note(point, Byte.valueOf(value)); }
    static char note(int point, char value) { return note(point, Character.valueOf(value)); }
    static short note(int point, short value) { return note(point, Short.valueOf(value)); }
    static int note(int point, int value) { return note(point, Integer.valueOf(value)); }
    static long note(int point, long value) { return note(point, Long.valueOf(value)); }
    static float note(int point, float value) { return note(point, Float.valueOf(value)); }
    static double note(int point, double value) { return note(point, Double.valueOf(value)); }

    static boolean isPlain(Object value) {
        return value == null || value instanceof Integer || value instanceof Boolean || value instanceof Long
            || value instanceof Short || value instanceof Byte;
    }

    /** watch/value.rs describes the form. */
    static String shown(Object value) {
        if (isPlain(value)) return String.valueOf(value);
        if (value instanceof Character) return String.valueOf((int) (Character) value);
        if (value instanceof String && ((String) value).matches("[\\w -]{0,20}")) return '"' + (String) value + '"';
        if (value instanceof String || value instanceof Number) return "";
        if (!objects.containsKey(value)) objects.put(value, objects.size());
        StringBuilder text = new StringBuilder("#").append(objects.get(value));
        if (!value.getClass().isArray()) return text.toString();
        int length = java.lang.reflect.Array.getLength(value);
        text.append(' ').append(length);
        if (length > SHOWN_ITEMS) return text.toString();
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (int nth = 0; nth < length; nth++) items.add(java.lang.reflect.Array.get(value, nth));
        for (Object item : items) if (!isPlain(item)) return text.toString();
        return text.append(' ').append(items).toString();
    }

    static boolean test(int nth, boolean outcome) {
        if (nth >= tests.length) return outcome;
        tests[nth] |= outcome ? 2 : 1;
        lastTest = Math.max(lastTest, nth);
        return outcome;
    }
}
