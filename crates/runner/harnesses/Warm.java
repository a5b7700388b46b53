// Runs a program for the JVM on one input after another. A new class loader gives it new static
// fields each time. `src/warm.rs` describes the two pipes.
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

public final class Warm {
    // This process outlives a run, so a probe leaves its last task, and that it stopped the run, here.
    private static final String AT_EXIT = "judge2048.atExit", STOPPED = "judge2048.stopped";
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            giveUp();
        }
    };

    private Warm() {}

    // The arguments: a folder of classes or a jar, the main class, and the pipes' folder.
    public static void main(String[] arguments) throws Exception {
        File classes = new File(arguments[0]), channel = new File(arguments[2]);
        Runtime.getRuntime().addShutdownHook(new Thread(Warm::endRun));
        try (BufferedReader requests = new BufferedReader(new FileReader(new File(channel, "requests")));
                OutputStream replies = new FileOutputStream(new File(channel, "replies"))) {
            byte[] reply = {'0', '\n'};
            replies.write(reply);
            for (String request; (request = requests.readLine()) != null; ) {
                String[] variable = request.split("=", 2);
                if (variable.length == 2) System.setProperty(variable[0], variable[1]);
                runOnce(classes.toURI().toURL(), arguments[1]);
                endRun();
                replies.write(reply);
            }
        }
        giveUp();
    }

    // The streams are opened anew, since a program may close them. What it does not flush is lost.
    private static void runOnce(URL classes, String mainClass) throws Exception {
        ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, platform);
                InputStream input = new FileInputStream("/dev/stdin");
                OutputStream output = new FileOutputStream("/dev/stdout");
                OutputStream errors = new FileOutputStream("/dev/stderr")) {
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true));
            System.setErr(new PrintStream(errors, true));
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            Thread first = new Thread(THREADS, () -> call(main), "main");
            first.setContextClassLoader(loader);
            first.start();
            first.join();
            joinOthers();
        }
    }

    private static void call(Method main) {
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException error) {
            if (System.getProperty(STOPPED) == null) giveUp();
        }
    }

    private static void joinOthers() throws InterruptedException {
        Thread[] next = new Thread[1];
        while (THREADS.enumerate(next) > 0) {
            // Only the end of the process would stop it.
            if (next[0].isDaemon()) giveUp();
            next[0].join();
        }
    }

    private static void endRun() {
        Runnable task = (Runnable) System.getProperties().remove(AT_EXIT);
        if (task != null) task.run();
        System.clearProperty(STOPPED);
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(1);
    }
}
