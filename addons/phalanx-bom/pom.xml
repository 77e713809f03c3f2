<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions of other libraries would be forced on whoever imports it. -->
  <groupId>dev.phalanx</groupId>
  <artifactId>phalanx-bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>Phalanx BOM</name>
  <description>The versions of Phalanx's modules that belong together.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>ecs-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>ecs-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>ecs-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>ecs-gameplay</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>ecs-net</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>ecs-debugger</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>host-sim</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.4.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <!-- Every module must know the prefix, for "mvn spotless:apply" to work at the root. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
