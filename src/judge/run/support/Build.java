import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.*;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/**
 * java Build.java SOURCE CLASSES [OPTION...]
 *
 * <p>Compiles a source, whatever its package and classes are called, and prints how to run it.
 */
class Build {
    static class Source extends SimpleJavaFileObject {
        final String text;
        final boolean isUtf8;

        Source(byte[] bytes) {
            super(URI.create("string:///judged_source.java"), Kind.SOURCE);
            String decoded = new String(bytes, StandardCharsets.UTF_8);
            isUtf8 = Arrays.equals(bytes, decoded.getBytes(StandardCharsets.UTF_8));
            text = decoded.startsWith("\ufeff") ? decoded.substring(1) : decoded;
        }

        @Override
        public String getName() {
            return "judged_source.java";
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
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

    /** Bytes that aren't UTF-8 do no harm in a comment, but a literal has lost its value. */
    static class UndecodedLiterals extends TreeScanner<Void, Void> {
        LiteralTree first;

        @Override
        public Void visitLiteral(LiteralTree literal, Void unused) {
            if (first == null && String.valueOf(literal.getValue()).contains("\ufffd")) {
                first = literal;
            }
            return null;
        }
    }

    static void printUndecoded(JavacTask task, CompilationUnitTree unit) {
        var literals = new UndecodedLiterals();
        literals.scan(unit, null);
        if (literals.first != null) {
            long at = Trees.instance(task).getSourcePositions().getStartPosition(unit, literals.first);
            System.out.println("encoding=UTF-8\nundecoded=" + unit.getLineMap().getLineNumber(at));
        }
    }

    public static void main(String[] arguments) throws IOException {
        var source = new Source(Files.readAllBytes(Path.of(arguments[0])));
        var options = new ArrayList<>(List.of("-d", arguments[1], "-proc:none", "-sourcepath", ""));
        options.addAll(List.of(arguments).subList(2, arguments.length));
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, diagnostics, options, null, List.of(source));
        CompilationUnitTree unit = task.parse().iterator().next();
        if (!source.isUtf8) {
            printUndecoded(task, unit);
        }
        String mainClass = ElementFilter.typesIn(task.analyze()).stream()
                .filter(type -> unit.getTypeDecls().contains(Trees.instance(task).getTree(type)))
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
        System.out.println("runtime=" + Path.of(System.getProperty("java.home"), "bin", "java"));
        System.out.println("main=" + mainClass);
        System.exit(failed ? 1 : 0);
    }
}
