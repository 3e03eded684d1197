package aotc.interpret;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a class file says of the classes around its class. Each is loaded when it is asked for. */
public final class Nesting {
    private static final int ROW_SIZE = 8;

    /** A row of InnerClasses. The outer class and the simple name may be null. */
    record Row(String name, String outer, String simpleName, int access) {}

    private final LinkedClass owner;
    private volatile Class<?> host;

    Nesting(LinkedClass owner) {
        this.owner = owner;
    }

    private List<Row> rows() {
        ClassFile file = owner.file;
        byte[] table = ClassFile.attribute(file.attributes, "InnerClasses");
        List<Row> rows = new ArrayList<>();
        for (int at = 2; table != null && at + ROW_SIZE <= table.length; at += ROW_SIZE) {
            int access = ClassFile.unsignedShort(table, at + 6);
            rows.add(new Row(file.textAt(table, at), file.textAt(table, at + 2), file.textAt(table, at + 4), access));
        }
        return rows;
    }

    Row own() {
        for (Row row : rows()) {
            if (owner.file.name.equals(row.name)) {
                return row;
            }
        }
        return new Row(owner.file.name, null, null, owner.file.access);
    }

    public Class<?> declaringClass() {
        String outer = own().outer;
        return outer == null ? null : owner.pool.load(outer);
    }

    /** The class, and the method's name and descriptor; or null. */
    public Object[] enclosingMethod() {
        byte[] attribute = ClassFile.attribute(owner.file.attributes, "EnclosingMethod");
        if (attribute == null || attribute.length != 4) {
            return null;
        }
        ClassFile.Constant method = owner.file.constant(ClassFile.unsignedShort(attribute, 2));
        return new Object[] {owner.pool.load(owner.file.textAt(attribute, 0)), method.name(), method.descriptor()};
    }

    public Class<?>[] memberClasses() {
        List<Class<?>> classes = new ArrayList<>();
        for (Row row : rows()) {
            if (row.outer != null && row.outer.equals(owner.file.name)) {
                classes.add(owner.pool.load(row.name));
            }
        }
        return classes.toArray(new Class<?>[0]);
    }

    /** For a hidden class that joins a nest. */
    void join(Class<?> nestmate) {
        host = nestmate.getNestHost();
    }

    /** JVMS 5.4.4: a class whose host does not own it is a nest by itself. */
    public Class<?> host() {
        if (host == null) {
            String name = owner.mirror.isHidden() ? null : owner.file.nestHost;
            Class<?> named = name == null ? null : owner.pool.loadOrNull(name);
            boolean isOwned =
                    named != null
                            && Access.isSamePackage(named, owner.mirror)
                            && Arrays.asList(LinkedClass.of(named).file.nestMembers()).contains(owner.file.name);
            host = isOwned ? named : owner.mirror;
        }
        return host;
    }

    /** Of a host, which comes first. */
    public Class<?>[] nestMembers() {
        List<Class<?>> classes = loadAll(owner.file.nestMembers());
        classes.add(0, owner.mirror);
        return classes.toArray(new Class<?>[0]);
    }

    /** Null unless the class is sealed. */
    public Class<?>[] permittedSubclasses() {
        String[] names = owner.file.permittedSubclasses();
        return names.length == 0 ? null : loadAll(names).toArray(new Class<?>[0]);
    }

    private List<Class<?>> loadAll(String[] names) {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : names) {
            Class<?> type = owner.pool.loadOrNull(name);
            if (type != null) {
                classes.add(type);
            }
        }
        return classes;
    }
}
