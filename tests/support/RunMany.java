import java.io.ByteArrayInputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.Scanner;

/**
 * Runs the Main in the given folder on many inputs in one JVM. Inputs are separated, and outputs
 * ended, by a NUL. A fresh class loader for each input resets Main's static fields.
 */
public class RunMany {
  public static void main(String[] args) throws Exception {
    URL[] folder = {Paths.get(args[0]).toUri().toURL()};
    Scanner inputs = new Scanner(System.in, "UTF-8").useDelimiter("\0");
    while (inputs.hasNext()) {
      System.setIn(new ByteArrayInputStream(inputs.next().getBytes("UTF-8")));
      try (URLClassLoader loader = new URLClassLoader(folder, null)) {
        Class<?> program = loader.loadClass("Main");
        program.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
      }
      System.out.print('\0');
    }
    System.out.flush();
  }
}
