/** Finds the plays of a failing input that go wrong, and has a copy take notes while it plays them. */
class YutWatch {
    static final int TURNS = 10, PIECES = 4, FREE = -2, MOST_SUSPECTS = 3;
    /** The notes get some 200 lines of the block, and the page unpacks at most 1 MiB. */
    static final int MOST_PACKED_BYTES = 12000, MOST_CHARACTERS = 600000;
    /** Each is a scene as YutCheck.take wants it, and then its name. */
    static final java.util.List<String[]> found = new java.util.concurrent.CopyOnWriteArrayList<>();

    /** A case is some rolls, their right answer, and perhaps what the program is known to do with them. */
    static void find() throws Exception {
        long began = System.nanoTime();
        for (String[] failing : YutCheck.data("case")) {
            if (!found.isEmpty() || YutCheck.secondsSince(began) >= YutCheck.STAGE_SECONDS) return;
            String did = failing.length > 2 ? failing[2] : YutCheck.answers.get(failing[0]);
            if (did == null || did.equals(failing[1]) || YutCheck.hasCrashed && !did.equals("crash")) continue;
            String[] hold = YutCheck.data("watch").get(0);
            for (String[] scene : YutCheck.data("suspect")) {
                if (!scene[0].equals(failing[0]) || found.size() == MOST_SUSPECTS) continue;
                String take = YutCheck.take("1 " + hold[0], hold, scene);
                if (isNumber(did) ? !take.startsWith("0 ") : take.endsWith(did)) found.add(scene);
            }
            if (!isNumber(did) || Long.parseLong(did) > Long.parseLong(failing[1])) findOwnPlay(hold, failing[0], did);
        }
    }

    /** Holds one more turn to each piece, and keeps the piece with which the search still does the same. */
    static void findOwnPlay(String[] hold, String rolls, String did) throws Exception {
        String pieces = "0";
        for (int inPlay = 1; pieces.length() < TURNS; ) {
            int piece = 0;
            while (!doesTheSame(hold, rolls, pieces + piece, did)) if (++piece > Math.min(inPlay, PIECES - 1)) return;
            pieces += piece;
            inPlay = Math.max(inPlay, piece + 1);
        }
        String[] own = {rolls, "0", isNumber(did) ? pieces : planOfOpening(hold, pieces), rolls + "/" + pieces};
        // A crash is better shown in a legal play, which a suspect is.
        found.add(isNumber(did) ? 0 : found.size(), own);
    }

    static boolean doesTheSame(String[] hold, String rolls, String opening, String did) throws Exception {
        String take = YutCheck.take("1 " + hold[0], hold, new String[] {rolls, "0", planOfOpening(hold, opening)});
        return isNumber(did) ? take.startsWith(did + " ") : take.endsWith(did);
    }

    /** Otherwise it is "crash" or "cut", as at the end of a take. */
    static boolean isNumber(String did) {
        return did.matches("-?\\d+");
    }

    /** This is Forcing::plan_of_opening. */
    static String planOfOpening(String[] hold, String opening) {
        StringBuilder held = new StringBuilder(opening.substring(Integer.parseInt(hold[1])));
        int laterOrders = 1 << 2 * (TURNS - opening.length());
        if (hold[2].equals("none")) return held.toString().replaceAll(".", "$0,-1,") + FREE + ",0,1," + 2 * PIECES;
        if (hold[2].equals("lowest")) return FREE + "," + Integer.parseInt(held.reverse().toString(), PIECES) + "," + (1 << 2 * held.length()) + "," + (1 << 2 * TURNS);
        int start = Integer.parseInt(held.toString(), PIECES) * laterOrders;
        return FREE + "," + start + ",1," + (start + laterOrders);
    }

    /** The plays to compare with come last, for as long as the block stays short enough to paste. */
    static void record() throws Exception {
        if (found.isEmpty() && YutCheck.data("flawed").isEmpty() || !YutCompiler.replaceCopies(YutData.recording())) return;
        int limit = YutCheck.packed().length + MOST_PACKED_BYTES;
        for (String[] scene : found) record("watched", scene);
        for (String[] scene : YutCheck.data("flawed")) record("flawed", scene);
        for (String[] scene : YutCheck.data("compared"))
            if (YutCheck.packed().length < limit && YutCheck.report.length() < MOST_CHARACTERS) record("compared", scene);
    }

    static void record(String kind, String[] scene) throws Exception {
        String[] hold = YutCheck.data("watch").get(0);
        YutTake take = YutCheck.run("0 " + hold[0] + " " + YutCheck.plan(hold, scene[2]), scene[0]);
        YutCheck.report.append(kind + " " + scene[3] + "\t" + YutCheck.lastNumber(take, 0) + "\t" + take.trace + "\t" + YutNotes.shortened(take.notes) + "\n");
    }
}

/** Writes notes briefly. rounds/recordings.rs describes the form, and reads it. */
class YutNotes {
    static final int RECENT_VALUES = 24;
    static final java.util.Map<String, String> nextPoints = new java.util.HashMap<>(), values = new java.util.HashMap<>();
    static final java.util.LinkedList<String> recent = new java.util.LinkedList<>();
    static String lastPoint = "", lastValue = "";

    static String shortened(String notes) {
        StringBuilder text = new StringBuilder();
        for (String note : notes.split("\n")) {
            if (note.isEmpty()) continue;
            String[] parts = note.substring(1).split(" ", 2);
            String point = parts[0].replace("choice", "-"), value = parts[1];
            if (!point.equals(nextPoints.put(lastPoint, point))) text.append(point);
            java.util.List<String> guesses = new java.util.ArrayList<>();
            guesses.add(values.put(lastPoint + " " + lastValue + " " + point, value));
            guesses.add(values.put(point, value));
            guesses.addAll(recent);
            text.append(guesses.contains(value) ? "" + (char) ('A' + guesses.indexOf(value)) : "=" + value + ";");
            recent.addFirst(value);
            if (recent.size() > RECENT_VALUES) recent.removeLast();
            lastPoint = point;
            lastValue = value;
        }
        return text.toString();
    }
}
