import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.*;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/**
 * Compiles solution.java into the folder classes, whatever its package and classes are called, and
 * prints the name of the class to run.
 */
class Build {
    static class Source extends SimpleJavaFileObject {
        Source() {
            super(URI.create("string:///solution.java"), Kind.SOURCE);
        }

        @Override
        public String getName() {
            return "solution.java";
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) throws IOException {
            return Files.readString(Path.of(getName()));
        }

        /** This is what javac can't be told: that any public class may be in this file. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return kind == Kind.SOURCE && !name.endsWith("-info");
        }
    }

    static boolean hasMain(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .anyMatch(method -> method.getSimpleName().contentEquals("main"));
    }

    /** The public class comes first, then Main, then the others. */
    static int rank(TypeElement type) {
        if (type.getModifiers().contains(Modifier.PUBLIC)) {
            return 0;
        }
        return type.getSimpleName().contentEquals("Main") ? 1 : 2;
    }

    public static void main(String[] arguments) throws IOException {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var options = List.of("-d", "classes", "-proc:none", "-sourcepath", "");
        var task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, diagnostics, options, null, List.of(new Source()));
        String mainClass = ElementFilter.typesIn(task.analyze()).stream()
                .filter(Build::hasMain)
                .min(Comparator.comparingInt(Build::rank))
                .map(type -> type.getQualifiedName().toString())
                .orElse("Main");
        task.generate();

        boolean failed = false;
        for (var diagnostic : diagnostics.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                System.err.println(diagnostic);
                failed = true;
            }
        }
        System.out.print(mainClass);
        System.exit(failed ? 1 : 0);
    }
}
