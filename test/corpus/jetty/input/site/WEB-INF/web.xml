<web-app xmlns="http://xmlns.jcp.org/xml/ns/javaee" version="3.1">
  <servlet>
    <servlet-name>greeter</servlet-name>
    <servlet-class>Main$Greeter</servlet-class>
    <init-param><param-name>greeting</param-name><param-value>Hello</param-value></init-param>
  </servlet>
  <servlet-mapping><servlet-name>greeter</servlet-name><url-pattern>/greet</url-pattern></servlet-mapping>
</web-app>
