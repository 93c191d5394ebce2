import java.io.*;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Compiles the host, and the solution in memory, where a class may have any name in any locale. */
public class Build {
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final HashMap<String, byte[]> CLASSES = new HashMap<>();

    public static void main(String[] arguments) throws IOException {
        if (COMPILER.run(null, null, null, "-proc:none", "-d", ".", "Host.java") != 0) System.exit(1);
        String source = read().replaceAll("(java\\.lang\\.)?\\bSystem\\s*\\.\\s*exit\\s*\\(", "gridwit.Host.exit(");
        if (arguments[0].equals("candy")) // LeetCode's own imports, on a line that is already there
            source = source.replaceFirst("(?s)\\A(.*?(?m:^)\\s*package\\s[^;]*;)?",
                    "$0 import java.util.*; import java.util.function.*; import java.util.stream.*; ");
        String[] lines = source.split("\r\n|\r|\n", -1);
        List<Diagnostic<? extends JavaFileObject>> errors = compile(lines);
        if (dropBrokenImports(lines, errors)) errors = compile(lines);
        for (Diagnostic<?> error : errors)
            System.err.println("solution.java:" + error.getLineNumber() + ": error: " + error.getMessage(Locale.ROOT));
        if (!errors.isEmpty()) System.exit(1);
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream("classes.bin"))) {
            out.writeObject(CLASSES);
        }
    }

    static String read() throws IOException {
        byte[] bytes = Files.readAllBytes(Paths.get("solution.java"));
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replace("\uFEFF", "");
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, "MS949");
        }
    }

    /** Such as JUnit's, which an editor added and the solution does not use. */
    static boolean dropBrokenImports(String[] lines, List<Diagnostic<? extends JavaFileObject>> errors) {
        boolean dropped = false;
        for (Diagnostic<?> error : errors) {
            int line = (int) error.getLineNumber() - 1;
            if (line < 0 || line >= lines.length) continue;
            String kept = lines[line].replaceAll("\\bimport\\s+(?!(static\\s+)?java\\.)[^;]*;", "");
            dropped |= !kept.equals(lines[line]);
            lines[line] = kept;
        }
        return dropped;
    }

    static List<Diagnostic<? extends JavaFileObject>> compile(String[] lines) {
        JavaFileObject source = new SimpleJavaFileObject(URI.create("memory:///solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return String.join("\n", lines); }
            @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(COMPILER.getStandardFileManager(null, null, null)) {
            @Override public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///out.class"), kind) {
                    @Override public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override public void close() { CLASSES.put(name, toByteArray()); }
                        };
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        COMPILER.getTask(null, files, diagnostics, List.of("-g", "-proc:none", "-cp", ".", "-sourcepath", "none"), null, List.of(source)).call();
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(diagnostics.getDiagnostics());
        errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }
}
