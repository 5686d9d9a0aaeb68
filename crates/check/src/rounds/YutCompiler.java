/**
 * Compiles in memory. Notes do not compile in every program, and here that costs only the notes. It names
 * no class of javax.tools, which a project with a module-info.java could not see.
 */
class YutCompiler {
    /** False if this Java has no compiler, or the source has an error. */
    static boolean replaceCopies(String text) {
        String name = YutCheck.class.getName();
        String source = name.contains(".") ? "package " + name.substring(0, name.lastIndexOf('.')) + ";" + text : text;
        java.util.Map<String, java.io.ByteArrayOutputStream> classes = new java.util.HashMap<>();
        try {
            Object compiler = call("ToolProvider", null, "getSystemJavaCompiler");
            Object standard = call("JavaCompiler", compiler, "getStandardFileManager", null, null, null);
            Object files = implement("JavaFileManager", (self, method, arguments) -> {
                if (!method.getName().equals("getJavaFileForOutput")) return method.invoke(standard, arguments);
                classes.put((String) arguments[1], new java.io.ByteArrayOutputStream());
                return file(arguments[2], classes.get(arguments[1]));
            });
            Object sources = java.util.Arrays.asList(file(call("JavaFileObject$Kind", null, "valueOf", "SOURCE"), source));
            Object options = java.util.Arrays.asList("-proc:none", "-implicit:none");
            Object task = call("JavaCompiler", compiler, "getTask", null, files, null, options, null, sources);
            if (!Boolean.TRUE.equals(((java.util.concurrent.Callable<?>) task).call())) return false;
        } catch (Exception | LinkageError noCompiler) {
            return false;
        }
        classes.forEach((className, bytes) -> YutLoader.classes.put(className, bytes.toByteArray()));
        return true;
    }

    /** The content is the text of a source, or the stream for a class. */
    static Object file(Object kind, Object content) throws Exception {
        return implement("JavaFileObject", (self, method, arguments) -> {
            switch (method.getName()) {
                case "getKind": return kind;
                case "getCharContent": case "openOutputStream": return content;
                case "getName": case "toString": return "Notes.java";
                case "toUri": return java.net.URI.create("memory:/Notes.java");
                case "isNameCompatible": return false;
                case "getLastModified": return 0L;
                case "hashCode": return System.identityHashCode(self);
                case "equals": return self == arguments[0];
                case "delete": return true;
                default: return null;
            }
        });
    }

    static Object implement(String type, java.lang.reflect.InvocationHandler handler) throws Exception {
        Class<?>[] types = {Class.forName("javax.tools." + type)};
        return java.lang.reflect.Proxy.newProxyInstance(ClassLoader.getSystemClassLoader(), types, handler);
    }

    static Object call(String type, Object receiver, String name, Object... arguments) throws Exception {
        for (java.lang.reflect.Method method : Class.forName("javax.tools." + type).getMethods())
            if (method.getName().equals(name) && method.getParameterCount() == arguments.length) return method.invoke(receiver, arguments);
        throw new NoSuchMethodException(name);
    }
}
