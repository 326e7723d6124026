import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import javax.lang.model.element.*;
import javax.tools.*;

/**
 * java Weave.java SOURCE PROBE CLASSES [OPTION...]
 *
 * <p>Compiles a source together with Probe.java, with each {@code STATEMENT;} as
 * {@code {STATEMENT; Probe.look(its line, its variables);}}. Every line keeps its number.
 */
class Weave extends TreePathScanner<Void, Void> {
    static final int UNKNOWN_LINE = 0;
    static final Set<ElementKind> VARIABLES =
            EnumSet.of(ElementKind.FIELD, ElementKind.LOCAL_VARIABLE, ElementKind.PARAMETER);

    final String text;
    final CompilationUnitTree unit;
    final Trees trees;
    final TreeMap<Integer, String> insertions = new TreeMap<>();

    static class Source extends SimpleJavaFileObject {
        final String text;

        Source(String name, String text) {
            super(URI.create("string:///" + name), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        /** Any public class may be in this file. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return kind == Kind.SOURCE && !name.endsWith("-info");
        }
    }

    static boolean mayHoldStructure(Element element) {
        return element != null && VARIABLES.contains(element.getKind())
                && !element.asType().getKind().isPrimitive();
    }

    /** Collects the variables of a statement that may hold a structure, and are in scope after it. */
    class Names extends TreePathScanner<Void, Set<String>> {
        @Override
        public Void visitIdentifier(IdentifierTree name, Set<String> names) {
            boolean isSuper = name.getName().contentEquals("super");
            if (!isSuper && mayHoldStructure(trees.getElement(getCurrentPath()))) {
                names.add(name.toString());
            }
            return null;
        }

        @Override
        public Void visitMemberSelect(MemberSelectTree select, Set<String> names) {
            Element member = trees.getElement(getCurrentPath());
            Element owner = trees.getElement(new TreePath(getCurrentPath(), select.getExpression()));
            boolean isOwnClass = owner instanceof TypeElement && trees.getTree(owner) != null;
            if (isOwnClass && mayHoldStructure(member)) {
                names.add(select.toString());
            }
            return super.visitMemberSelect(select, names);
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree lambda, Set<String> names) {
            return null;
        }

        @Override
        public Void visitClass(ClassTree type, Set<String> names) {
            return null;
        }
    }

    Weave(String text, CompilationUnitTree unit, Trees trees) {
        this.text = text;
        this.unit = unit;
        this.trees = trees;
    }

    int startOf(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    int endOf(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    /** False for what javac made up, and for one of several variables that are declared together. */
    boolean endsInSemicolon(Tree tree) {
        return endOf(tree) > 0 && text.charAt(endOf(tree) - 1) == ';';
    }

    long lineOf(Tree statement) {
        return unit.getLineMap().getLineNumber(startOf(statement));
    }

    static String look(long line, Set<String> names) {
        return "teenshark.Probe.look(" + line + ", new Object[] {" + String.join(", ", names) + "});";
    }

    /** Outer statements are visited first, so this nests the inner ones within them. */
    void surround(Tree statement, String before, String after) {
        insertions.put(startOf(statement), insertions.getOrDefault(startOf(statement), "") + before);
        insertions.put(endOf(statement), after + insertions.getOrDefault(endOf(statement), ""));
    }

    /** Nothing may enclose a call of this() or super(), or a part of a for loop's header. */
    boolean standsAlone(ExpressionStatementTree statement) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        if (parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != statement) {
            return false;
        }
        Element called = trees.getElement(new TreePath(getCurrentPath(), statement.getExpression()));
        boolean callsConstructor = statement.getExpression() instanceof MethodInvocationTree
                && called != null && called.getKind() == ElementKind.CONSTRUCTOR;
        return !callsConstructor && endsInSemicolon(statement);
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree statement, Void unused) {
        Set<String> names = new LinkedHashSet<>();
        new Names().scan(getCurrentPath(), names);
        if (!names.isEmpty() && standsAlone(statement)) {
            surround(statement, "{", look(lineOf(statement), names) + "}");
        }
        return super.visitExpressionStatement(statement, null);
    }

    /** So that a copy is seen before its first change. */
    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        boolean isLocal = getCurrentPath().getParentPath().getLeaf() instanceof BlockTree;
        boolean hasValue = variable.getInitializer() != null && endsInSemicolon(variable);
        if (isLocal && hasValue && mayHoldStructure(trees.getElement(getCurrentPath()))) {
            surround(variable, "", look(lineOf(variable), Set.of(variable.getName().toString())));
        }
        return super.visitVariable(variable, null);
    }

    /** The same for a copy that is made for a call. A constructor must start with super(). */
    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        Set<String> names = new LinkedHashSet<>();
        for (VariableTree parameter : method.getParameters()) {
            if (mayHoldStructure(trees.getElement(new TreePath(getCurrentPath(), parameter)))) {
                names.add(parameter.getName().toString());
            }
        }
        BlockTree body = method.getBody();
        boolean isConstructor = method.getReturnType() == null;
        if (body != null && !isConstructor && !names.isEmpty()) {
            insertions.put(startOf(body) + 1, look(UNKNOWN_LINE, names));
        }
        return super.visitMethod(method, null);
    }

    /** So that the probe can end an endless loop, whatever is in it. */
    void countTurns(StatementTree body) {
        surround(body, "{" + look(UNKNOWN_LINE, Set.of()), "}");
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
        countTurns(loop.getStatement());
        return super.visitWhileLoop(loop, null);
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
        countTurns(loop.getStatement());
        return super.visitDoWhileLoop(loop, null);
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void unused) {
        countTurns(loop.getStatement());
        return super.visitForLoop(loop, null);
    }

    String woven() {
        scan(unit, null);
        StringBuilder woven = new StringBuilder(text);
        for (Map.Entry<Integer, String> insertion : insertions.descendingMap().entrySet()) {
            woven.insert(insertion.getKey(), insertion.getValue());
        }
        return woven.toString();
    }

    /** Bytes that aren't UTF-8 are replaced, as in the judged build. */
    static String read(String path) throws IOException {
        String text = new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8);
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = compiler.getStandardFileManager(null, null, null);
        var options = new ArrayList<>(List.of("-d", arguments[2], "-proc:none", "-sourcepath", ""));
        options.addAll(List.of(arguments).subList(3, arguments.length));

        String text = read(arguments[0]);
        List<Source> sources = List.of(new Source("judged_source.java", text));
        JavacTask task = (JavacTask) compiler.getTask(null, files, null, options, null, sources);
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();

        sources = List.of(
                new Source("judged_source.java", new Weave(text, unit, Trees.instance(task)).woven()),
                new Source("Probe.java", read(arguments[1])));
        System.exit(compiler.getTask(null, files, null, options, null, sources).call() ? 0 : 1);
    }
}
