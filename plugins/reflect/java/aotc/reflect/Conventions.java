package aotc.reflect;

/**
 * What the JDK finds by name, for conventions.c. That applies each convention that makes classes or
 * probes for a method, and asks for the others by the names of their fields. No image has this class.
 */
final class Conventions {
    private static final String XML = "com/sun/org/apache/";
    private static final String IMAGE_PLUGINS = "com/sun/imageio/plugins/";

    // Classes that the JDK makes by name.

    @Convention(when = "com/sun/beans/decoder/DocumentHandler.startElement",
            makes = "com/sun/beans/decoder/")
    Void elementHandlers;

    @Convention(when = "com/sun/beans/finder/PropertyEditorFinder.find",
            makes = "com/sun/beans/editors/")
    Void propertyEditors;

    @Convention(when = "java/beans/MetaData.getPersistenceDelegate",
            makes = "java/beans/MetaData$java_")
    Void persistenceDelegates;

    @Convention(when = "java/net/URLConnection.lookupContentHandlerClassFor", makes = "sun/net/www/content/")
    Void contentHandlers;

    @Convention(when = "java/util/logging/LogManager.readConfiguration", makes = {
        "java/util/logging/ConsoleHandler.", "java/util/logging/FileHandler.",
        "java/util/logging/MemoryHandler.", "java/util/logging/SimpleFormatter.",
        "java/util/logging/XMLFormatter."})
    Void logHandlers;

    @Convention(when = "java/util/prefs/Preferences.factory",
            makes = "java/util/prefs/FileSystemPreferencesFactory.")
    Void preferences;

    @Convention(when = "javax/management/MBeanServerFactory.newBuilder",
            makes = "javax/management/MBeanServerBuilder.")
    Void serverBuilder;

    @Convention(when = XML + "xpath/internal/compiler/FunctionTable.getFunction",
            makes = XML + "xpath/internal/functions/Func")
    Void pathFunctions;

    @Convention(when = XML + "xml/internal/serializer/SerializerFactory.getSerializer",
            makes = XML + "xml/internal/serializer/To")
    Void serializers;

    @Convention(when = XML + "xml/internal/utils/StringBufferPool.get",
            makes = XML + "xml/internal/utils/FastStringBuffer.")
    Void pooledBuffers;

    @Convention(when = "org/w3c/dom/bootstrap/DOMImplementationRegistry.newInstance",
            makes = XML + "xerces/internal/dom/DOMXSImplementationSourceImpl")
    Void documentImplementations;

    @Convention(when = "sun/java2d/loops/GraphicsPrimitiveProxy.instantiate", makes = {
        "sun/java2d/loops/OpaqueCopy", "sun/java2d/loops/Set*ANY.", "sun/java2d/loops/Xor*ANY.",
        "sun/java2d/loops/XorCopy"})
    Void drawingLoops;

    @Convention(when = "sun/font/FontManagerFactory.getInstance", makes = "sun/awt/X11FontManager.")
    Void fontManager;

    @Convention(when = {"javax/imageio/ImageIO.getImageReader", "javax/imageio/ImageIO.getImageWriter"},
            makes = IMAGE_PLUGINS + "*Spi.")
    Void imagePartners;

    @Convention(when = {
        "javax/imageio/metadata/IIOMetadata.getMetadataFormat",
        "javax/imageio/spi/ImageReaderWriterSpi.getMetadataFormat"},
            makes = IMAGE_PLUGINS + "*MetadataFormat",
            classes = "javax/imageio/metadata/IIOMetadataFormat", probes = "getInstance")
    Void imageMetadata;

    @Convention(when = IMAGE_PLUGINS + "tiff/TIFFImageMetadata.parseIFD",
            makes = "javax/imageio/plugins/tiff/*TagSet.",
            classes = "javax/imageio/plugins/tiff/TIFFTagSet", probes = "getInstance")
    Void tiffTags;

    // Methods that the JDK probes for.

    @Convention(when = "javax/xml/transform/TransformerException.printStackTrace",
            classes = "java/lang/Throwable", probes = "getException")
    Void nestedExceptions;

    @Convention(when = XML + "xml/internal/serialize/DOMSerializerImpl.prepareForSerialization",
            classes = "org/w3c/dom/Document", probes = "isXMLVersionChanged()")
    Void documentVersions;

    // Management beans.

    /** The server looks at which methods a subclass of these overrides. */
    @Convention(when = "com/sun/jmx/mbeanserver/MBeanAnalyzer.<init>", classes = {
        "javax/management/DescriptorRead", "javax/management/DynamicMBean",
        "javax/management/NotificationBroadcaster", "javax/management/openmbean/OpenType"})
    Void management;

    /** The values of the platform's beans turn into composite data without a server too. */
    @Convention(when = "sun/management/MappedMXBeanType.getMappedType", classes = {
        "com/sun/management/GcInfo", "java/lang/StackTraceElement",
        "java/lang/management/LockInfo", "java/lang/management/MemoryNotificationInfo",
        "java/lang/management/MonitorInfo", "java/lang/management/ThreadInfo",
        "java/lang/management/MemoryUsage"})
    Void platformValues;

    /** An MXBean's values become these, or arrays of them, or arrays of such arrays. */
    @Convention(classes = {
        "java/lang/Boolean", "java/lang/Byte", "java/lang/Character", "java/lang/Double",
        "java/lang/Float", "java/lang/Integer", "java/lang/Long", "java/lang/Short",
        "java/lang/String", "java/lang/Void", "java/math/BigDecimal", "java/math/BigInteger",
        "java/util/Date", "javax/management/ObjectName",
        "javax/management/openmbean/CompositeData", "javax/management/openmbean/TabularData"})
    Void openValues;

    /** On the way back, such arrays become these. */
    @Convention(classes = {"java/util/ArrayList", "java/util/HashSet", "java/util/TreeSet"})
    Void openCollections;

    // JavaBeans.

    @Convention(when = {
        "java/beans/FeatureDescriptor.<init>", "com/sun/beans/finder/PropertyEditorFinder.find"})
    Void introspection;

    /** An encoder writes subtypes of these as the calls that make them again. */
    @Convention(when = "java/beans/Statement.invoke", classes = {
        "java/lang/Boolean", "java/lang/Character", "java/lang/Number", "java/lang/String",
        "java/util/Collection", "java/util/Date", "java/util/Map"})
    Void encoding;

    /** Some of those calls are of these classes. */
    @Convention(classes = {
        "java/lang/Class", "java/lang/Enum", "java/lang/reflect/Array", "java/lang/reflect/Field",
        "java/util/Collections", "java/util/EnumSet"})
    Void encodingFactories;

    // Packages.

    @Convention(when = "java/lang/Package.getPackageInfo")
    Void packageAnnotations;

    private Conventions() {}
}
