package gridescape;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a class once for each of `tasks`, and adds a line of JSON for each to `recordings`. The
 * arguments are the folder of the classes, the class, and its own arguments.
 */
public class Bench {
    private static final int MOST_NOTES = 200_000;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final BitSet LINES = new BitSet();
    private static final StringBuilder NOTES = new StringBuilder();
    private static final Error END = new Error();

    public static int choice;
    private static long steps, allowed, noted;
    private static boolean hasFailed;

    public static void step(int line) {
        LINES.set(line);
        if (steps > allowed || ++steps > allowed) throw END;
    }

    public static void note(int site, Object... values) {
        if (noted >= MOST_NOTES) return;
        Long[] numbers = new Long[values.length];
        for (int i = 0; i < values.length; i++) numbers[i] = whole(values[i]);
        NOTES.append(noted++ > 0 ? ",[" : "[").append(site).append(',').append(Arrays.toString(numbers)).append(']');
    }

    /** Stands in for `System.exit`. */
    public static void exit(int status) {
        hasFailed |= status != 0;
        throw END;
    }

    private static Long whole(Object value) {
        if (value instanceof Boolean) return (Boolean) value ? 1L : 0L;
        if (value instanceof Character) return (long) (Character) value;
        if (!(value instanceof Number)) return null;
        Number number = (Number) value;
        return number.doubleValue() == number.longValue() ? (Long) number.longValue() : null;
    }

    /** Each gives the program's static fields afresh. */
    private static class Loader extends ClassLoader {
        private final String folder;

        Loader(String folder) {
            super(Bench.class.getClassLoader());
            this.folder = folder;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            Class<?> known = findLoadedClass(name);
            if (known != null) return known;
            if (!CLASSES.containsKey(name)) {
                File file = new File(folder, name.replace('.', '/') + ".class");
                CLASSES.put(name, name.startsWith("gridescape.") ? null : read(file));
            }
            byte[] bytes = CLASSES.get(name);
            return bytes == null ? getParent().loadClass(name) : defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static byte[] read(File file) {
        try {
            return Files.readAllBytes(file.toPath());
        } catch (IOException missing) {
            return null;
        }
    }

    /** The program's threads, whose errors are its own. */
    private static final ThreadGroup GROUP = new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            hasFailed |= error != END;
        }
    };

    private static void run(String[] words) throws InterruptedException {
        try {
            Method main = new Loader(words[0]).loadClass(words[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
        } catch (InvocationTargetException wrapper) {
            hasFailed |= wrapper.getCause() != END;
        } catch (ReflectiveOperationException | Error error) {
            hasFailed = true;
        }
        Thread[] threads = new Thread[GROUP.activeCount()];
        for (int i = GROUP.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
        }
    }

    /** Writes the files of a task, and gives what its standard input holds. */
    private static byte[] prepare(BufferedReader tasks, int files) throws IOException {
        byte[] input = null;
        new File("answers").delete();
        while (files-- > 0) {
            String[] head = tasks.readLine().split(" ");
            char[] text = new char[Integer.parseInt(head[1])];
            for (int at = 0; at < text.length; ) at += tasks.read(text, at, text.length - at);
            byte[] bytes = new String(text).getBytes(StandardCharsets.ISO_8859_1);
            if (input == null) input = bytes;
            new File(head[0]).delete();
            Files.write(Paths.get(head[0]), bytes);
        }
        return input;
    }

    private static String report(byte[] output) {
        boolean hasFinished = !hasFailed && steps <= allowed && output != null;
        StringBuilder json = new StringBuilder("{\"has_finished\":" + hasFinished + ",\"output\":\"");
        for (byte it : hasFinished ? output : new byte[0]) {
            boolean isPlain = it >= ' ' && it != '"' && it != '\\';
            json.append(isPlain ? (Object) (char) it : "\\u" + Integer.toHexString(0x10000 | it & 0xff).substring(1));
        }
        String lines = LINES.toString().replace('{', '[').replace('}', ']');
        return json + "\",\"steps\":" + steps + ",\"lines\":" + lines + ",\"notes\":[" + NOTES + "]}";
    }

    private static void serve(String[] words) throws IOException, InterruptedException {
        BufferedReader tasks = Files.newBufferedReader(Paths.get("tasks"), StandardCharsets.ISO_8859_1);
        PrintStream recordings = new PrintStream(new FileOutputStream("recordings", true));
        for (String line; (line = tasks.readLine()) != null; ) {
            String[] head = line.split(" ");
            choice = Integer.parseInt(head[0]);
            allowed = Long.parseLong(head[1]);
            steps = noted = 0;
            hasFailed = false;
            LINES.clear();
            NOTES.setLength(0);
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(prepare(tasks, Integer.parseInt(head[4]))));
            System.setOut(new PrintStream(printed));
            run(words);
            recordings.println(report(head[3].equals("1") ? printed.toByteArray() : read(new File("answers"))));
        }
    }

    public static void main(String[] words) {
        new Thread(GROUP, () -> {
            try {
                serve(words);
            } catch (IOException | InterruptedException error) {
                error.printStackTrace();
            }
            System.exit(0);
        }).start();
    }
}
