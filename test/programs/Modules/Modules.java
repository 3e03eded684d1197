// Only with: -O0

import java.beans.*;
import java.io.*;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.*;
import java.util.prefs.Preferences;
import javax.script.*;

/** The module system, java.sql, java.scripting, java.prefs, java.beans and java.xml. */
public class Modules {
    public static class Engine implements Driver {
        static {
            try {
                DriverManager.registerDriver(new Engine());
            } catch (SQLException e) {
                throw new AssertionError(e);
            }
        }

        public Connection connect(String url, Properties given) {
            return !acceptsURL(url) ? null : (Connection) Proxy.newProxyInstance(
                    Engine.class.getClassLoader(), new Class<?>[] {Connection.class},
                    (proxy, method, arguments) -> method.getName() + " of " + given.get("user"));
        }

        public boolean acceptsURL(String url) { return url.startsWith("jdbc:own:"); }
        public DriverPropertyInfo[] getPropertyInfo(String url, Properties given) { return null; }
        public int getMajorVersion() { return 1; }
        public int getMinorVersion() { return 0; }
        public boolean jdbcCompliant() { return false; }
        public java.util.logging.Logger getParentLogger() { return null; }
    }

    public static class Language extends AbstractScriptEngine implements ScriptEngineFactory {
        public Object eval(String script, ScriptContext context) { return context.getAttribute(script); }
        public Object eval(Reader script, ScriptContext context) { return null; }
        public Bindings createBindings() { return new SimpleBindings(); }
        public ScriptEngineFactory getFactory() { return this; }
        public ScriptEngine getScriptEngine() { return new Language(); }
        public String getEngineName() { return "names"; }
        public String getEngineVersion() { return "1"; }
        public String getLanguageName() { return "names"; }
        public String getLanguageVersion() { return "1"; }
        public List<String> getExtensions() { return List.of("name"); }
        public List<String> getMimeTypes() { return List.of(); }
        public List<String> getNames() { return List.of("names"); }
        public Object getParameter(String key) { return null; }
        public String getMethodCallSyntax(String object, String method, String... arguments) { return ""; }
        public String getOutputStatement(String text) { return ""; }
        public String getProgram(String... statements) { return ""; }
    }

    public enum Size { SMALL, LARGE }

    public static class Order {
        private final PropertyChangeSupport changes = new PropertyChangeSupport(this);
        private String name;
        private Size size;
        private Date due;
        private int[] counts = {};
        private Map<String, List<Double>> prices = new TreeMap<>();

        public String getName() { return name; }
        public void setName(String value) { changes.firePropertyChange("name", name, name = value); }
        public Size getSize() { return size; }
        public void setSize(Size value) { size = value; }
        public Date getDue() { return due; }
        public void setDue(Date value) { due = value; }
        public int[] getCounts() { return counts; }
        public void setCounts(int[] value) { counts = value; }
        public Map<String, List<Double>> getPrices() { return prices; }
        public void setPrices(Map<String, List<Double>> value) { prices = value; }
        public boolean isEmpty() { return counts.length == 0; }
        public void addPropertyChangeListener(PropertyChangeListener listener) { changes.addPropertyChangeListener(listener); }
        public void removePropertyChangeListener(PropertyChangeListener listener) { changes.removePropertyChangeListener(listener); }
    }

    public static class Described {}

    public static class DescribedBeanInfo extends SimpleBeanInfo {
        @Override
        public BeanDescriptor getBeanDescriptor() {
            BeanDescriptor descriptor = new BeanDescriptor(Described.class);
            descriptor.setDisplayName("described by hand");
            return descriptor;
        }
    }

    interface Part {
        void run() throws Exception;
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void modules() {
        ModuleLayer boot = ModuleLayer.boot();
        ModuleDescriptor sql = Driver.class.getModule().getDescriptor();
        show(new TreeSet<>(boot.modules().stream().map(Module::getName).toList()), boot.parents().size());
        show(sql.toNameAndVersion(), new TreeSet<>(sql.requires()), new TreeSet<>(sql.exports()), sql.uses(),
                new TreeSet<>(Driver.class.getModule().getPackages()), Modules.class.getModule().getDescriptor());
        show(boot.findModule("java.base").get() == Object.class.getModule(), boot.findModule("absent"),
                boot.findLoader("java.sql").getName(), String.class.getModule().getLayer() == boot);

        Class<?> member = new marked.Member().getClass();
        show(ClassLoader.getSystemClassLoader().getDefinedPackage("marked"), member.getPackage().getAnnotations(),
                Modules.class.getPackage().getAnnotations(), Modules.class.getModule().getPackages().contains("marked"),
                Arrays.stream(Package.getPackages()).anyMatch(each -> each.getName().equals("java.lang")));
    }

    static void arrays() {
        Runnable lambda = () -> {};
        for (Object each : List.of(new ArrayDeque<>(), List.of().iterator(), new Order[0], new long[0][0], lambda)) {
            Object array = Array.newInstance(each.getClass(), 1);
            Array.set(array, 0, each);
            show(array.getClass().getComponentType() == each.getClass(), array instanceof Iterable<?>[]);
        }
    }

    @SuppressWarnings("removal")
    static class Context extends SecurityManager {
        Class<?>[] classes() {
            return getClassContext();
        }
    }

    static void services() throws Exception {
        show(DriverManager.getConnection("jdbc:own:", "me", "").getCatalog(), Timestamp.valueOf("2020-02-29 01:02:03.004"),
                java.sql.Date.valueOf("2020-2-9").toLocalDate(), java.sql.JDBCType.valueOf(java.sql.Types.BLOB));
        try {
            DriverManager.getConnection("jdbc:other:");
        } catch (SQLException e) {
            show(e, e.getSQLState());
        }
        var user = new com.sun.security.auth.module.UnixSystem();
        show(Arrays.copyOf(new Context().classes(), 2), user.getUsername(), user.getUid(), user.getGid(), user.getGroups());
        ScriptEngineManager manager = new ScriptEngineManager();
        manager.put("answer", 42);
        show(manager.getEngineByExtension("name").eval("answer"), manager.getEngineByName("other"));
    }

    static void preferences() throws Exception {
        System.setProperty("java.util.prefs.userRoot", "preferences");
        new File("preferences/.java/.userPrefs").mkdirs();
        Preferences node = Preferences.userRoot().node("a/b");
        node.putInt("count", 3);
        node.sync();
        show(node.getInt("count", 0), Preferences.userRoot().childrenNames());
        try (InputStream stored = new FileInputStream("preferences/.java/.userPrefs/a/b/prefs.xml")) {
            stored.transferTo(System.out);
        }
    }

    static void beans() throws Exception {
        Order order = new Order();
        order.addPropertyChangeListener(event -> show(event.getPropertyName(), event.getNewValue()));
        new PropertyDescriptor("name", Order.class).getWriteMethod().invoke(order, "first");
        BeanInfo info = Introspector.getBeanInfo(Order.class, Object.class);
        for (PropertyDescriptor property : info.getPropertyDescriptors()) {
            show(property.getName(), property.getPropertyType(), property.isBound(), property.getReadMethod().invoke(order));
        }
        show(info.getEventSetDescriptors()[0].getName(), Introspector.getBeanInfo(Described.class).getBeanDescriptor().getDisplayName());
        PropertyEditor number = PropertyEditorManager.findEditor(int.class), size = PropertyEditorManager.findEditor(Size.class);
        number.setAsText("0x10");
        size.setAsText("LARGE");
        show(number.getValue(), size.getTags(), PropertyEditorManager.findEditor(Order.class), PropertyEditorManager.findEditor(String.class) != null);

        order = new Order();
        order.setSize((Size) size.getValue());
        order.setDue(new Date(1000));
        order.setCounts(new int[] {0, 2});
        order.getPrices().put("tea", new ArrayList<>(List.of(1.5)));
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (XMLEncoder encoder = new XMLEncoder(text)) {
            encoder.writeObject(order);
        }
        System.out.print(text);
        try (XMLDecoder decoder = new XMLDecoder(new ByteArrayInputStream(text.toByteArray()))) {
            order = (Order) decoder.readObject();
            show(order.getSize(), order.getDue().getTime(), order.getCounts(), order.getPrices());
        }
    }

    public static void main(String[] arguments) throws Exception {
        for (Part part : List.<Part>of(Modules::modules, Modules::arrays, Modules::services, Modules::preferences, Modules::beans, Xml::run)) {
            try {
                part.run();
            } catch (Throwable failure) {
                failure.printStackTrace();
            }
        }
    }
}
