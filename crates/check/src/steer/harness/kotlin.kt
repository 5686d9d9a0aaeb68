// Plays scenes with a steered copy of a program. Each gets a class loader, and so fresh globals.
object YutSteering {
    const val MOST_TICKS = 20000
    var site = -1
    var plan = listOf<Int>()
    var entries = 0
    var ticks = 0
    val tests = IntArray(512)

    fun tick() = check(++ticks <= MOST_TICKS)

    fun enter(own: Int, chain: Int): Int {
        tick()
        return if (own == site || chain == site) entries++ else -1
    }

    fun skip(entry: Int, nth: Int) =
        entry >= 0 && plan.getOrNull(2 * entry) != nth && plan.getOrNull(2 * entry + 1) != nth

    fun test(nth: Int, outcome: Boolean): Boolean {
        if (nth < tests.size) tests[nth] = tests[nth] or (if (outcome) 2 else 1)
        return outcome
    }

    @JvmStatic
    fun play(numbers: List<Int>): String {
        site = numbers[2]
        plan = numbers.drop(3)
        try {
            /* COPIES */
        } catch (ended: Throwable) {
            // What it printed before that is all that matters.
        }
        val cut = if (ticks > MOST_TICKS) " cut" else ""
        return "\n@trace $entries ${tests.joinToString("").trimEnd('0')}$cut\n"
    }
}

fun main() {
    val results = System.out
    val lines = java.io.File("yut-scenes").readLines()
    val paths = lines[0].split('\t').map { java.io.File(it) }
    val parent = YutSteering::class.java.classLoader
    val classes = HashMap<String, ByteArray>()
    for (line in lines.drop(1)) {
        val numbers = line.substringBefore('|').split(' ').map { it.toInt() }
        val input = line.substringAfter('|').replace('|', '\n')
        paths.drop(2).forEach { it.writeText(input) }
        val printed = java.io.ByteArrayOutputStream()
        System.setIn(input.byteInputStream())
        System.setOut(java.io.PrintStream(printed, true))
        val loader = object : ClassLoader(parent) {
            override fun loadClass(name: String, resolve: Boolean): Class<*> {
                if (name.startsWith("java.") || name.startsWith("kotlin.") || name.startsWith("jdk.")) return parent.loadClass(name)
                val bytes = classes.getOrPut(name) { parent.getResourceAsStream(name.replace('.', '/') + ".class")!!.readBytes() }
                return findLoadedClass(name) ?: defineClass(name, bytes, 0, bytes.size)
            }
        }
        val trace = loader.loadClass(YutSteering::class.java.name).getMethod("play", List::class.java).invoke(null, numbers)
        System.out.flush()
        val written = if (paths[0].exists()) paths[0].readText() else ""
        paths[0].delete()
        results.print("\n@scene ${numbers[0]}\n${(printed.toString() + written).takeLast(300)}$trace")
        results.flush()
    }
}
