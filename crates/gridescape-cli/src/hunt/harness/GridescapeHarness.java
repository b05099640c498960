import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** Calls solution() of the class named by the argument on each map of `maps`, and writes `answers`. */
public class GridescapeHarness {
    public static void main(String[] arguments) throws Throwable {
        Class<?> owner = Class.forName(arguments[0]);
        Method solution = owner.getDeclaredMethod("solution", String[].class);
        solution.setAccessible(true);
        Constructor<?> constructor = null;
        if (!Modifier.isStatic(solution.getModifiers())) {
            constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
        }
        PrintStream answers = new PrintStream(new FileOutputStream("answers", true), true);
        answers.println("ready");
        List<String> rows = new ArrayList<>();
        for (String line : Files.readAllLines(Paths.get("maps"))) {
            if (!line.isEmpty()) {
                rows.add(line);
                continue;
            }
            try {
                Object instance = constructor == null ? null : constructor.newInstance();
                answers.println(solution.invoke(instance, (Object) rows.toArray(new String[0])));
            } catch (InvocationTargetException wrapper) {
                throw wrapper.getCause();
            }
            rows.clear();
        }
        System.exit(0);
    }
}
