<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>aotc</groupId>
  <artifactId>aotc-maven-plugin</artifactId>
  <version>0.1.0</version>
  <packaging>maven-plugin</packaging>
  <description>Compiles a project into a native executable with aotc.</description>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>3.8.7</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>3.7.1</version>
      <scope>provided</scope>
    </dependency>
    <!-- Unused. Without it, Maven 3.8 adds version 1.1, which distributions do not have. -->
    <dependency>
      <groupId>org.codehaus.plexus</groupId>
      <artifactId>plexus-utils</artifactId>
      <version>3.4.2</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- Some of the sources are the Gradle plugin's too. -->
    <sourceDirectory>..</sourceDirectory>
    <resources>
      <resource><directory>../common/resources</directory></resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <includes>
            <include>common/java/**</include>
            <include>maven/src/main/java/**</include>
          </includes>
          <compilerArgs><arg>-Xlint:all,-options,-path,-processing</arg></compilerArgs>
          <showWarnings>true</showWarnings>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>3.7.1</version>
        <configuration>
          <goalPrefix>aotc</goalPrefix>
          <extractors><extractor>java-annotations</extractor></extractors>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
