import javax.tools.ToolProvider;

/** Reaches tools that only the JDK's own code names, as the providers of services. */
public class Tools {
    public static void main(String[] arguments) {
        System.out.println(ToolProvider.getSystemJavaCompiler().name());
        System.out.println(ToolProvider.getSystemDocumentationTool().name());
    }
}
