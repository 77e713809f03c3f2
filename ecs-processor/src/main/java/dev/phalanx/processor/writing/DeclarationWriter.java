package dev.phalanx.processor.writing;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Chooses the files to write for a declaration. A schema's own class is written elsewhere. */
public final class DeclarationWriter {
  private DeclarationWriter() {}

  public static List<SourceFile> write(Declaration declaration, Summary summary) {
    Name name = declaration.name();
    List<SourceFile> files = new ArrayList<>();
    Descriptor descriptor = new Descriptor(declaration.header(), summary);
    if (declaration instanceof Declaration.Data data) {
      DataWriter.describe(data, descriptor);
      if (data.header().role().hasValues()) {
        files.add(SourceFile.of(name, new ColumnWriter(data).write()));
      }
      if (data.header().role() == Role.FRAGMENT) {
        files.addAll(new AccessorWriter(data).write());
      } else if (data.hasLookup()) {
        files.add(SourceFile.of(name, PartLookupWriter.write(data.header())));
      }
      if (!data.indexed().isEmpty()) {
        files.add(SourceFile.of(name, IndexWriter.write(data)));
      }
    } else if (declaration instanceof Declaration.Subsystem subsystem) {
      descriptor.extend(Api.SUBSYSTEM_TYPE, List.of());
      descriptor.flag("isPresentation", subsystem.presentation());
      descriptor.newInstance(subsystem.isInstantiable(), true);
      StateWriter.describe(name, subsystem.state(), descriptor);
    } else if (declaration instanceof Declaration.Group group) {
      descriptor.extend(
          Api.GROUP_TYPE,
          List.of(group.parent().map(Poet::classLiteral).orElse(CodeBlock.of("void.class"))));
    } else if (declaration instanceof Declaration.Processor processor) {
      ProcessorWriter.describe(processor, descriptor);
    } else if (declaration instanceof Declaration.Query query) {
      QueryWriter writer = new QueryWriter(query);
      writer.describe(descriptor);
      files.add(SourceFile.of(name, writer.write()));
    } else {
      descriptor.withoutInstance();
    }
    TypeSpec.Builder holder = descriptor.type;
    if (declaration instanceof Declaration.Processor processor) {
      holder =
          TypeSpec.interfaceBuilder(Poet.type(name.summary()))
              .addModifiers(Modifier.PUBLIC)
              .addJavadoc("What later compilations need to know of {@link $T}.\n", Poet.type(name))
              .addFields(processor.sourceOrder().map(OrderWriter::constant).stream().toList());
    }
    holder.addAnnotation(annotation(summary));
    Stream.of(descriptor.type, holder)
        .distinct()
        .forEach(type -> files.add(SourceFile.of(name, type)));
    return files;
  }

  private static AnnotationSpec annotation(Summary summary) {
    return AnnotationSpec.builder(Api.SUMMARY)
        .addMember(
            "value",
            summary.lines().size() == 1 ? "$L" : "{\n$L\n$<$<}$>$>",
            Poet.strings(summary.lines(), ",\n"))
        .build();
  }
}
