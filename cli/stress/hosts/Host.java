package gridwit;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * Hosts a Java solution: each board gets a new class loader, and so fresh static fields. See program.h
 * for the protocol. In the mode "alone" it just runs the solution once.
 */
public class Host {
    static final long STACK_BYTES = 1L << 28;
    static Map<String, byte[]> classes;
    static String mode;
    static volatile Integer status;

    static class Exit extends Error {}

    /** Stands in for System.exit(). */
    public static void exit(int code) {
        if (mode.equals("alone")) System.exit(code);
        end(code);
        throw new Exit();
    }

    static synchronized void end(int code) {
        if (status != null) return;
        status = Math.min(code & 255, 127);
        System.out.close();
    }

    static Method findEntry() throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader() {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) throw new ClassNotFoundException(name);
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        boolean isMain = mode.equals("stdin") || mode.equals("alone");
        String name = isMain ? "main" : mode.equals("candy") ? "candyCrush" : "solution";
        List<String> names = new ArrayList<>(new TreeSet<>(classes.keySet()));
        names.sort(Comparator.comparing(owner -> !owner.endsWith(isMain ? "Main" : "Solution")));
        for (String owner : names) {
            for (Method method : loader.loadClass(owner).getDeclaredMethods()) {
                Class<?>[] types = method.getParameterTypes();
                if (!method.getName().equals(name) || types.length != (name.equals("solution") ? 3 : 1)) continue;
                if (types[types.length - 1] == (mode.equals("candy") || mode.equals("regions") ? int[][].class : String[].class))
                    return method;
            }
        }
        throw new ClassNotFoundException("no class has a method " + name + " with the judge's parameters");
    }

    static Object invoke(Method method, Object... arguments) throws ReflectiveOperationException {
        method.setAccessible(true);
        if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, arguments);
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return method.invoke(constructor.newInstance(), arguments);
    }

    static void callFunction(Method method) throws IOException, ReflectiveOperationException {
        StringTokenizer words = new StringTokenizer(Files.readString(Paths.get("input.txt")));
        Object value = null;
        while (words.hasMoreTokens()) {
            int rows = Integer.parseInt(words.nextToken()), cols = Integer.parseInt(words.nextToken());
            Object[] board = mode.equals("link") || mode.equals("blocks") ? new String[rows] : new int[rows][cols];
            for (int row = 0; row < rows; row++) {
                if (board[row] == null) board[row] = words.nextToken();
                else for (int col = 0; col < cols; col++) ((int[]) board[row])[col] = Integer.parseInt(words.nextToken());
            }
            value = mode.equals("candy") ? invoke(method, (Object) board) : invoke(method, rows, cols, board);
        }
        String wrapped = Arrays.deepToString(new Object[] {value});
        Files.writeString(Paths.get("returned.txt"), wrapped.substring(1, wrapped.length() - 1));
    }

    static void fail(Throwable error) {
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) error = error.getCause();
        if (status != null) return;
        System.err.println(error);
        Arrays.stream(error.getStackTrace()).filter(frame -> "solution.java".equals(frame.getFileName())).limit(8)
                .forEach(frame -> System.err.println("    at " + frame));
        end(1);
    }

    static void runSolution() {
        try {
            Method entry = findEntry();
            if (entry.getName().equals("main")) invoke(entry, (Object) new String[0]);
            else callFunction(entry);
        } catch (Throwable error) {
            fail(error);
        }
    }

    /** Until every thread that the solution started has ended. */
    static void runCase(ThreadGroup group) throws InterruptedException {
        status = null;
        new Thread(group, Host::runSolution, "main", STACK_BYTES).start();
        for (boolean waited = true; waited;) {
            Thread[] threads = new Thread[group.activeCount() + 16];
            waited = false;
            for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
                if (threads[i].isDaemon()) continue;
                threads[i].join();
                waited = true;
            }
        }
        end(0);
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] arguments) throws Exception {
        mode = arguments[0];
        try (ObjectInputStream in = new ObjectInputStream(new FileInputStream("classes.bin"))) {
            classes = (Map<String, byte[]>) in.readObject();
        }
        try {
            findEntry();
        } catch (ClassNotFoundException missing) {
            System.err.println(missing.getMessage());
            System.exit(1);
        }
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
        ThreadGroup group = new ThreadGroup("solution");
        if (mode.equals("alone")) {
            runCase(group);
            System.exit(status);
        }
        InputStream requests = new FileInputStream("/dev/fd/3");
        OutputStream replies = new FileOutputStream("/dev/fd/4");
        for (replies.write(0); requests.read() >= 0; replies.write(status)) {
            try (InputStream in = new BufferedInputStream(new FileInputStream("input.txt"));
                    PrintStream err = new PrintStream(new FileOutputStream("stderr.txt", true), true, "UTF-8")) {
                System.setIn(in);
                System.setOut(new PrintStream(new BufferedOutputStream(new FileOutputStream("stdout.txt", true))));
                System.setErr(err);
                runCase(group);
            }
        }
    }
}
