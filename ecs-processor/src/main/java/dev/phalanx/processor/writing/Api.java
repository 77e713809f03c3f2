package dev.phalanx.processor.writing;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;

/** The runtime's types, which the processor names but does not depend on. */
final class Api {
  private static final String API = "dev.phalanx";
  private static final String SPI = "dev.phalanx.spi";

  static final ClassName WORLD = ClassName.get(API, "World");
  static final ClassName CHUNK = ClassName.get(API, "Chunk");
  static final ClassName LOCALS = ClassName.get(API, "Locals");
  static final ClassName SIGNALS = ClassName.get(API, "Signals");
  static final ClassName ACCESSOR = ClassName.get(SPI, "Accessor");
  static final ClassName CHUNK_ACCESSOR = ClassName.get(SPI, "ChunkAccessor");
  static final ClassName COLUMN = ClassName.get(SPI, "Column");
  static final ClassName FIELD_COLUMN = ClassName.get(SPI, "FieldColumn");
  static final ClassName CURSOR = ClassName.get(SPI, "Cursor");
  static final ClassName CURSORS = ClassName.get(SPI, "Cursors");
  static final ClassName DATA_TYPE = ClassName.get(SPI, "DataType");
  static final ClassName FIELD = ClassName.get(SPI, "Field");
  static final ClassName FILTER = ClassName.get(SPI, "Filter");
  static final ClassName FINAL_FIELDS = ClassName.get(SPI, "FinalFields");
  static final ClassName GENERATED = ClassName.get(SPI, "Generated");
  static final ClassName GROUP_TYPE = ClassName.get(SPI, "GroupType");
  static final ClassName INDEX = ClassName.get(SPI, "Index");
  static final ClassName INDEXED_COLUMN = ClassName.get(SPI, "IndexedColumn");
  static final ClassName KIND = ClassName.get(SPI, "Kind");
  static final ClassName METHOD_WIRING = ClassName.get(SPI, "MethodWiring");
  static final ClassName NAMED_QUERY = ClassName.get(SPI, "NamedQuery");
  static final ClassName NEAR_CURSOR = ClassName.get(SPI, "NearCursor");
  static final ClassName NEIGHBOURS = ClassName.get(SPI, "Neighbours");
  static final ClassName PART_TABLE = ClassName.get(SPI, "PartTable");
  static final ClassName PROCESSOR_METHOD = ClassName.get(SPI, "ProcessorMethod");
  static final ClassName PROCESSOR_TYPE = ClassName.get(SPI, "ProcessorType");
  static final ClassName RAW_CHUNK = ClassName.get(SPI, "RawChunk");
  static final ClassName ROW_SOURCE = ClassName.get(SPI, "RowSource");
  static final ClassName SLOT = ClassName.get(SPI, "Slot");
  static final ClassName SPACE = ClassName.get(SPI, "Space");
  static final ClassName SPARSE_TABLE = ClassName.get(SPI, "SparseTable");
  static final ClassName STEP = ClassName.get(SPI, "Step");
  static final ClassName SUBSYSTEM_TYPE = ClassName.get(SPI, "SubsystemType");
  static final ClassName SUMMARY = ClassName.get(SPI, "Summary");
  static final ClassName TABLE = ClassName.get(SPI, "Table");
  static final ClassName UNIT = ClassName.get(SPI, "Unit");
  static final ClassName WIRING = ClassName.get(SPI, "Wiring");
  static final AnnotationSpec NULLABLE =
      AnnotationSpec.builder(ClassName.get("org.jspecify.annotations", "Nullable")).build();

  private Api() {}
}
