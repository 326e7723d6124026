package teenshark;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The probe for Java. Weave.java makes the program call {@link #look} after each statement. It lays
 * out the arrays and collections that statements have named as bytes, and records those that change
 * in the format of record.h.
 *
 * <p>It has no lambda and joins no strings, since either would slow the start of every run.
 */
public final class Probe {
    private static final int MAX_LOOKS = 2_000_000; // a program that takes more is endless

    /** The values that it reads, after which the program runs on unrecorded. */
    private static final int MAX_WORK = System.getenv("TEENSHARK_BRIEF") != null ? 400_000 : 8_000_000;

    private static final int RECORD_MEMORY_BYTES = 36 << 20;
    private static final int RECORD_MAX_ENTRIES = 1 << 19;
    private static final int RECORD_LINE = -1;
    private static final int IS_CUT = 0;
    private static final int WAS_STOPPED = 1;
    private static final int HEADER_INTS = 2;

    /** A structure's bytes are divided evenly among this many parts, three levels deep. */
    private static final int PARTS = 20;
    private static final int STRUCTURE_BYTES = PARTS * PARTS * PARTS;
    private static final int FEWEST_PARTS = 4;
    private static final int MAX_RECENT = 10;
    private static final Object[] NO_PARTS = {};

    private static final Map<Class<?>, Field[]> fields = new IdentityHashMap<>();
    private static final Map<Object, Slot> slots = new IdentityHashMap<>();
    private static final List<Object> recent = new ArrayList<>(); // the last to be named is first
    private static final IntBuffer record = mapRecord();
    private static boolean isCut;
    private static boolean hasChanges;
    private static int looks;
    private static int work;

    /** The bytes of one value, and what was last recorded for them. */
    private static final class Slot {
        final int address;
        final int size;
        int recorded;
        Slot[] parts;
        int partCount;

        Slot(int address, int size) {
            this.address = address;
            this.size = size;
        }

        /** A number is recorded as one more, so that 0 can stand for null. */
        void update(Object value) throws IllegalAccessException {
            work++;
            if (value instanceof Number) {
                clearParts(0);
                setNumber(((Number) value).intValue());
                return;
            }
            set(0);
            if (value == null || size == 1) {
                clearParts(0);
            } else if (value instanceof int[]) {
                updateInts((int[]) value);
            } else {
                Object[] values = partsOf(value);
                int count = Math.min(values.length, PARTS);
                clearParts(count);
                for (int i = 0; i < count; i++) {
                    part(i).update(values[i]);
                }
            }
        }

        /** The usual row, without reflection or boxing. */
        void updateInts(int[] values) throws IllegalAccessException {
            int count = Math.min(values.length, PARTS);
            clearParts(count);
            for (int i = 0; i < count; i++) {
                part(i).setNumber(values[i]);
            }
        }

        void clearParts(int kept) throws IllegalAccessException {
            for (int i = kept; i < partCount; i++) {
                parts[i].update(null);
            }
            partCount = kept;
        }

        Slot part(int index) {
            if (parts == null) {
                parts = new Slot[PARTS];
            }
            if (parts[index] == null) {
                parts[index] = new Slot(address + index * (size / PARTS), size / PARTS);
            }
            return parts[index];
        }

        void setNumber(int number) {
            set(number < -100 || number > 100 ? Byte.MAX_VALUE : number + 1);
        }

        void set(int value) {
            if (value != recorded) {
                recorded = value;
                hasChanges = true;
                put(address, value);
            }
        }
    }

    private Probe() {}

    private static IntBuffer mapRecord() {
        long size = Integer.BYTES * (HEADER_INTS + 2L * RECORD_MAX_ENTRIES);
        String path = System.getenv("TEENSHARK_RECORD");
        try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
            IntBuffer ints = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, size)
                    .order(ByteOrder.nativeOrder()).asIntBuffer();
            ints.position(HEADER_INTS);
            return ints;
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
    }

    private static void cut() {
        isCut = true;
        record.put(IS_CUT, 1);
    }

    private static void put(int address, int value) {
        if (!record.hasRemaining()) {
            cut();
        }
        if (!isCut) {
            record.put(address).put(value);
        }
    }

    /** Of a JDK class, such as java.awt.Point, only the public fields are open to reflection. */
    private static Field[] fieldsOf(Class<?> type) {
        Field[] known = fields.get(type);
        if (known != null) {
            return known;
        }
        List<Field> found = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            boolean isOwn = owner.getClassLoader() == Probe.class.getClassLoader();
            for (Field field : isOwn ? owner.getDeclaredFields() : owner.getFields()) {
                boolean isData = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
                if (isData && field.trySetAccessible()) {
                    found.add(field);
                }
            }
        }
        known = found.toArray(new Field[0]);
        fields.put(type, known);
        return known;
    }

    /** An array's or a collection's elements, a map's values by number, or an object's fields. */
    private static Object[] partsOf(Object value) throws IllegalAccessException {
        if (value instanceof Object[]) {
            return (Object[]) value;
        }
        if (value instanceof Collection) {
            Collection<?> all = (Collection<?>) value;
            return all.size() > PARTS ? NO_PARTS : all.toArray();
        }
        if (value instanceof Map) {
            return valuesByNumber((Map<?, ?>) value);
        }
        if (value.getClass().isArray()) {
            Object[] elements = new Object[Math.min(Array.getLength(value), PARTS)];
            for (int i = 0; i < elements.length; i++) {
                elements[i] = Array.get(value, i);
            }
            return elements;
        }
        Field[] members = fieldsOf(value.getClass());
        Object[] values = new Object[members.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = members[i].get(value);
        }
        return values;
    }

    private static Object[] valuesByNumber(Map<?, ?> map) {
        if (map.size() > PARTS) {
            return NO_PARTS;
        }
        Object[] values = new Object[PARTS];
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            int key = entry.getKey() instanceof Integer ? (Integer) entry.getKey() : -1;
            if (key >= 0 && key < PARTS) {
                values[key] = entry.getValue();
            }
        }
        return values;
    }

    private static boolean isStructure(Object value) {
        return value instanceof Collection || value instanceof Map || value.getClass().isArray();
    }

    private static void noteStructure(Object structure) throws IllegalAccessException {
        if (!slots.containsKey(structure)) {
            if (partsOf(structure).length < FEWEST_PARTS) {
                return;
            }
            int address = (slots.size() + 1) * STRUCTURE_BYTES;
            if (address + STRUCTURE_BYTES >= RECORD_MEMORY_BYTES) {
                cut();
                return;
            }
            slots.put(structure, new Slot(address, STRUCTURE_BYTES));
        }
        for (int i = recent.size() - 1; i >= 0; i--) {
            if (recent.get(i) == structure || i == MAX_RECENT) {
                recent.remove(i);
            }
        }
        recent.add(0, structure);
    }

    /** A structure is watched once a statement names it, or an object that has it as a field. */
    private static void note(Object named) throws IllegalAccessException {
        if (named == null) {
            return;
        }
        if (isStructure(named)) {
            noteStructure(named);
            return;
        }
        for (Object field : partsOf(named)) {
            if (field != null && isStructure(field)) {
                noteStructure(field);
            }
        }
    }

    private static void recordChanges(int line, Object[] named) throws IllegalAccessException {
        for (int i = named.length - 1; i >= 0; i--) {
            note(named[i]);
        }
        for (int i = 0; i < recent.size(); i++) {
            slots.get(recent.get(i)).update(recent.get(i));
        }
        if (hasChanges) {
            hasChanges = false;
            put(RECORD_LINE, line);
        }
    }

    /** {@code named} has the values of the statement's variables, in their order. */
    public static synchronized void look(int line, Object[] named) {
        if (++looks > MAX_LOOKS) {
            cut();
            record.put(WAS_STOPPED, 1);
            Runtime.getRuntime().halt(1);
        }
        if (isCut || named.length == 0) {
            return;
        }
        try {
            recordChanges(line, named);
        } catch (IllegalAccessException | RuntimeException error) {
            cut(); // such as a collection that another thread is changing
        }
        if (work > MAX_WORK) {
            cut();
        }
    }
}
