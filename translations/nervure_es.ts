<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Nervure</source>
        <translation>Acerca de Nervure</translation>
    </message>
    <message>
        <source>How to cite</source>
        <translation>Cómo citar</translation>
    </message>
    <message>
        <source>Copy the references</source>
        <translation>Copiar las referencias</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>Acerca de Qt</translation>
    </message>
    <message>
        <source>Gets leaf venation out of images.</source>
        <translation>Extrae la nervadura de las hojas a partir de imágenes.</translation>
    </message>
    <message>
        <source>It is free software, under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Es software libre, bajo la Licencia Pública General de GNU, versión 3 o posterior, y no tiene garantía alguna.</translation>
    </message>
    <message>
        <source>Cite Nervure with its version, and the paper behind your method: Cope for rules, the automatic method and ants, and Palaniswamy for Ridge-Canny. Each export&apos;s report.html has a methods paragraph.</source>
        <translation>Cite Nervure con su versión, y el artículo en que se basa su método: Cope para las reglas, el método automático y las hormigas, y Palaniswamy para Ridge-Canny. El report.html de cada exportación incluye un párrafo de métodos.</translation>
    </message>
</context>
<context>
    <name>AntLayer</name>
    <message>
        <source>Pheromone, relative to its peak</source>
        <translation>Feromona, respecto al máximo</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>AntPanel</name>
    <message>
        <source>From 2 to 1,000 steps a second. It changes no result.</source>
        <translation>De 2 a 1000 pasos por segundo. No cambia ningún resultado.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The finished mask</source>
        <translation>La máscara final</translation>
    </message>
    <message>
        <source>Ants and pheromone</source>
        <translation>Hormigas y feromona</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>From pheromone to mask</source>
        <translation>De feromona a máscara</translation>
    </message>
    <message>
        <source>The colony&apos;s settings</source>
        <translation>Ajustes de la colonia</translation>
    </message>
</context>
<context>
    <name>ChecksView</name>
    <message>
        <source>Checks</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Save all four traits, as a table or as a figure for a paper</source>
        <translation>Guardar los cuatro rasgos, como tabla o como figura para un artículo</translation>
    </message>
    <message>
        <source>Measuring the checks</source>
        <translation>Midiendo los controles</translation>
    </message>
    <message numerus="yes">
        <source>The model has learnt from %n of the checks, which are left out until it is trained again.</source>
        <translation>
            <numerusform>El modelo ha aprendido de %n de los controles, que queda fuera hasta que se entrene de nuevo.</numerusform>
            <numerusform>El modelo ha aprendido de %n de los controles, que quedan fuera hasta que se entrene de nuevo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep an image that is done or traced as a check, and see here how near the model comes with no help.</source>
        <translation>Reserve como control una imagen terminada o calcada, y vea aquí cuánto se acerca el modelo sin ayuda.</translation>
    </message>
    <message>
        <source>None of the checks has this trait.</source>
        <translation>Ningún control tiene este rasgo.</translation>
    </message>
    <message>
        <source>You have none of these, so there is no share to give.</source>
        <translation>Usted no tiene ninguno, así que no hay porcentaje que dar.</translation>
    </message>
    <message>
        <source>Bias: %1</source>
        <translation>Sesgo: %1</translation>
    </message>
    <message>
        <source>Mean error: %1</source>
        <translation>Error medio: %1</translation>
    </message>
    <message>
        <source>Concordance: %1</source>
        <translation>Concordancia: %1</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Person: %1</source>
        <translation>Persona: %1</translation>
    </message>
    <message>
        <source>Save the checks</source>
        <translation>Guardar los controles</translation>
    </message>
    <message>
        <source>agreement</source>
        <translation>concordancia</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabla (*.csv)</translation>
    </message>
    <message>
        <source>Figure (*.svg)</source>
        <translation>Figura (*.svg)</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
</context>
<context>
    <name>CompareView</name>
    <message>
        <source>As a difference</source>
        <translation>Como diferencia</translation>
    </message>
    <message>
        <source>Draw both methods on one image, in place of side by side.</source>
        <translation>Dibujar ambos métodos en una sola imagen, en vez de lado a lado.</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Dejar de comparar</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Comparar con…</translation>
    </message>
    <message>
        <source>Draw every ROC curve</source>
        <translation>Todas las curvas ROC</translation>
    </message>
    <message>
        <source>Test each method on your labels and tracings, over a range of thresholds. The rules are tested on held-out labels.</source>
        <translation>Evaluar cada método con sus marcas y calcos, en una serie de umbrales. Las reglas se evalúan con marcas reservadas.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>The two masks overlap by %1.</source>
        <translation>Las dos máscaras coinciden en un %1.</translation>
    </message>
    <message>
        <source>Testing every method</source>
        <translation>Evaluando todos los métodos</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>False positive rate (%)</source>
        <translation>Falsos positivos (%)</translation>
    </message>
    <message>
        <source>True positive rate (%)</source>
        <translation>Verdaderos positivos (%)</translation>
    </message>
</context>
<context>
    <name>CountMarks</name>
    <message>
        <source>Junction</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>Free ending</source>
        <translation>Terminación libre</translation>
    </message>
    <message>
        <source>Cut ending</source>
        <translation>Terminación cortada</translation>
    </message>
    <message>
        <source>Centreline</source>
        <translation>Línea central</translation>
    </message>
    <message>
        <source>%1: zoom in to see them</source>
        <translation>%1: acerque la imagen para verlas</translation>
    </message>
</context>
<context>
    <name>CoverageView</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Coverage (%)</source>
        <translation>Cobertura (%)</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Todo el recorrido</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>How much the ants have walked of the ground that is open to them. When it levels off, more steps add little.</source>
        <translation>Cuánto han recorrido las hormigas del terreno que tienen abierto. Cuando se estabiliza, más pasos aportan poco.</translation>
    </message>
</context>
<context>
    <name>Decorations</name>
    <message>
        <source>%1 px, no scale</source>
        <translation>%1 px, sin escala</translation>
    </message>
    <message>
        <source>%1, unconfirmed</source>
        <translation>%1, sin confirmar</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 pulg.</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
</context>
<context>
    <name>DisplayPanel</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Veins</source>
        <translation>Nervios</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Contornos</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Dudas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Changes only how the picture looks, and no result.</source>
        <translation>Solo cambia el aspecto de la imagen, no los resultados.</translation>
    </message>
    <message>
        <source>Black point</source>
        <translation>Punto negro</translation>
    </message>
    <message>
        <source>White point</source>
        <translation>Punto blanco</translation>
    </message>
    <message>
        <source>How opaque this layer is.</source>
        <translation>La opacidad de esta capa.</translation>
    </message>
    <message>
        <source>The image</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>Probability of vein</source>
        <translation>Probabilidad de nervio</translation>
    </message>
    <message>
        <source>Show the image, the probability of vein, or one of the nine features that the published rules see.</source>
        <translation>Mostrar la imagen, la probabilidad de nervio o una de las nueve características que ven las reglas publicadas.</translation>
    </message>
    <message>
        <source>Feature: %1</source>
        <translation>Característica: %1</translation>
    </message>
    <message>
        <source>Enhance</source>
        <translation>Realzar</translation>
    </message>
    <message>
        <source>Stretch the leaves&apos; shades from black to white, to make faint veins easier to see.</source>
        <translation>Extender los tonos de las hojas del negro al blanco, para ver mejor los nervios tenues.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
</context>
<context>
    <name>EvolutionView</name>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Candidates for the next rule compete on the left.</source>
        <translation>A la izquierda compiten las candidatas a la siguiente regla.</translation>
    </message>
    <message>
        <source>On the left, candidates competed to be the first rule.</source>
        <translation>A la izquierda, las candidatas compitieron por ser la primera regla.</translation>
    </message>
    <message>
        <source>Press Train to watch candidates compete for each rule, and the model improve.</source>
        <translation>Pulse «Entrenar» para ver competir a las candidatas a cada regla, y mejorar al modelo.</translation>
    </message>
    <message>
        <source>Held-out accuracy has gone from %1 to %2.</source>
        <translation>La exactitud con marcas reservadas ha pasado de %1 a %2.</translation>
    </message>
    <message>
        <source>Accuracy on the training labels has gone from %1 to %2.</source>
        <translation>La exactitud con las marcas de entrenamiento ha pasado de %1 a %2.</translation>
    </message>
    <message>
        <source>Held-out accuracy (%)</source>
        <translation>Exactitud reservada (%)</translation>
    </message>
    <message>
        <source>Accuracy in training (%)</source>
        <translation>Exactitud al entrenar (%)</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatas</translation>
    </message>
</context>
<context>
    <name>ExportPanel</name>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>Archivos que se generan</translation>
    </message>
    <message>
        <source>Images outside this project</source>
        <translation>Imágenes ajenas al proyecto</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) with no scale will be measured in pixels.</source>
        <translation>
            <numerusform>%n imagen sin escala se medirá en píxeles.</numerusform>
            <numerusform>%n imágenes sin escala se medirán en píxeles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Check the outlines. Then measure a ruler or a scale bar, or type the scale.</source>
        <translation>Revise los contornos. Luego mida una regla graduada o una barra de escala, o escriba la escala.</translation>
    </message>
    <message numerus="yes">
        <source>This image has its scale. %n other(s) still need one.</source>
        <translation>
            <numerusform>Esta imagen ya tiene escala. Falta la de %n imagen más.</numerusform>
            <numerusform>Esta imagen ya tiene escala. Falta la de %n imágenes más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scale is set. If the outlines are right, go on.</source>
        <translation>La escala está fijada. Si los contornos son correctos, continúe.</translation>
    </message>
    <message>
        <source>If the blue veins are right, go on. If not, zoom in. Paint short strokes inside the veins that are missed, and non-vein over false ones.</source>
        <translation>Si los nervios azules son correctos, continúe. Si no, acerque la imagen. Pinte trazos cortos dentro de los nervios omitidos, y «No nervio» sobre los falsos.</translation>
    </message>
    <message>
        <source>Each stroke changes the veins on all your images, so look at the others too. Paint where they are wrong, and then go on.</source>
        <translation>Cada trazo cambia los nervios de todas las imágenes, así que mire también las demás. Pinte donde estén mal y continúe.</translation>
    </message>
    <message>
        <source>Press Train. Raise k if there are false veins, and lower it if some are missed.</source>
        <translation>Pulse «Entrenar». Suba k si hay nervios falsos y bájelo si faltan algunos.</translation>
    </message>
    <message>
        <source>Export all images to a folder. You get masks, overlays, a report, and tables by leaf, vein and areole that a spreadsheet opens.</source>
        <translation>Exporte todas las imágenes a una carpeta. Obtendrá máscaras, superposiciones, un informe y tablas por hoja, nervio y aréola para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Correct any veins that are wrong, and press D when the leaf is done. Mask out keeps damage out of every trait.</source>
        <translation>Corrija los nervios erróneos y pulse D al terminar la hoja. «Excluir zona» deja los daños fuera de todos los rasgos.</translation>
    </message>
    <message>
        <source>Check that the midvein is red, the secondaries yellow and the ring at the base. Correct what is not, and press D.</source>
        <translation>Compruebe que el nervio medio es rojo, los secundarios amarillos y el anillo está en la base. Corrija lo que no, y pulse D.</translation>
    </message>
</context>
<context>
    <name>HistogramView</name>
    <message>
        <source>low</source>
        <translation>bajo</translation>
    </message>
    <message>
        <source>high</source>
        <translation>alto</translation>
    </message>
    <message>
        <source>Drag the two lines. What lies to the right of the noise&apos;s curve is veins or texture.</source>
        <translation>Arrastre las dos líneas. Lo que queda a la derecha de la curva del ruido son nervios o textura.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Move a threshold</source>
        <translation>Mover un umbral</translation>
    </message>
    <message>
        <source>Response (× noise)</source>
        <translation>Respuesta (× ruido)</translation>
    </message>
    <message>
        <source>Pixels (%)</source>
        <translation>Píxeles (%)</translation>
    </message>
    <message>
        <source>This image</source>
        <translation>Esta imagen</translation>
    </message>
    <message>
        <source>Noise alone, at one scale</source>
        <translation>Solo ruido, a una escala</translation>
    </message>
</context>
<context>
    <name>ImageArea</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. %1 Nervure tries again at each change.</source>
        <translation>Sus últimos cambios no se han guardado. %1 Nervure lo reintenta con cada cambio.</translation>
    </message>
</context>
<context>
    <name>ImageListPanel</name>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Falta el archivo.</translation>
    </message>
    <message>
        <source>Labelled pixels: %1.</source>
        <translation>Píxeles marcados: %1.</translation>
    </message>
    <message>
        <source>It has no scale.</source>
        <translation>No tiene escala.</translation>
    </message>
    <message>
        <source>Its scale is unconfirmed.</source>
        <translation>Su escala está sin confirmar.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>no encontrada</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminada</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazada</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>terminadas: %1</translation>
    </message>
    <message>
        <source>flagged</source>
        <translation>con avisos</translation>
    </message>
    <message>
        <source>no scale</source>
        <translation>sin escala</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corregida</translation>
    </message>
    <message>
        <source>check</source>
        <translation>control</translation>
    </message>
    <message>
        <source>labelled</source>
        <translation>con marcas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corregidas</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Con avisos</translation>
    </message>
    <message>
        <source>With no sure scale</source>
        <translation>Sin escala segura</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>unsure scale</source>
        <translation>escala dudosa</translation>
    </message>
</context>
<context>
    <name>KView</name>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>k = %1
%2 right when held out, %3 when trained on
Click to use it</source>
        <translation>k = %1
%2 de aciertos en marcas reservadas, %3 en las de entrenamiento
Haga clic para usarlo</translation>
    </message>
    <message>
        <source>Accuracy and k</source>
        <translation>Exactitud y k</translation>
    </message>
    <message>
        <source>Change k</source>
        <translation>Cambiar k</translation>
    </message>
    <message>
        <source>Trying values of k</source>
        <translation>Probando valores de k</translation>
    </message>
    <message>
        <source>k</source>
        <translation>k</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Exactitud (%)</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Reservadas</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>De entrenamiento</translation>
    </message>
    <message>
        <source>Use the recommended k</source>
        <translation>Usar la k recomendada</translation>
    </message>
    <message>
        <source>Traits and k</source>
        <translation>Rasgos y k</translation>
    </message>
    <message>
        <source>Trying values of k…</source>
        <translation>Probando valores de k…</translation>
    </message>
    <message>
        <source>k = %1 is recommended: it gives the broadest rules that do as well as any on held-out labels.</source>
        <translation>Se recomienda k = %1: da las reglas más amplias que igualan a las mejores con marcas reservadas.</translation>
    </message>
    <message>
        <source>Measuring at each k</source>
        <translation>Midiendo con cada k</translation>
    </message>
    <message>
        <source>Use k = %1</source>
        <translation>Usar k = %1</translation>
    </message>
    <message>
        <source>Change here (%)</source>
        <translation>Cambio aquí (%)</translation>
    </message>
</context>
<context>
    <name>LabelPanel</name>
    <message>
        <source>Vein</source>
        <translation>Nervio</translation>
    </message>
    <message>
        <source>Non-vein</source>
        <translation>No nervio</translation>
    </message>
    <message>
        <source>This image</source>
        <translation>Esta imagen</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Bring in labels from Nervure or ilastik, or veins that were traced by hand</source>
        <translation>Traer marcas de Nervure o de ilastik, o nervios calcados a mano</translation>
    </message>
    <message>
        <source>Labelled pixels</source>
        <translation>Píxeles marcados</translation>
    </message>
    <message>
        <source>Labels and tracings in files</source>
        <translation>Marcas y calcos en archivos</translation>
    </message>
    <message>
        <source>The method in use takes no notice of labels. Train switches to one that does.</source>
        <translation>El método en uso no tiene en cuenta las marcas. «Entrenar» cambia a uno que sí.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in your language. Say so if a machine translated it.</comment>
        <translation>Español (traducción automática)</translation>
    </message>
</context>
<context>
    <name>LeafDialogs</name>
    <message>
        <source>Describe leaf %1</source>
        <translation>Describir la hoja %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A new column</source>
        <translation>Una columna nueva</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Su valor</translation>
    </message>
    <message>
        <source>Where you leave a value empty, the leaf has that of its image.</source>
        <translation>Donde deje un valor vacío, la hoja tendrá el de su imagen.</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>Folded or creased</source>
        <translation>Doblada o con pliegues</translation>
    </message>
    <message>
        <source>Out of focus</source>
        <translation>Desenfocada</translation>
    </message>
    <message>
        <source>Veins do not show</source>
        <translation>No se ven los nervios</translation>
    </message>
    <message>
        <source>Reject leaf %1</source>
        <translation>Rechazar la hoja %1</translation>
    </message>
    <message>
        <source>It will be left out of the tables of traits. Choose or type the reason:</source>
        <translation>Quedará fuera de las tablas de rasgos. Elija o escriba el motivo:</translation>
    </message>
</context>
<context>
    <name>LeafTraitsTable</name>
    <message>
        <source>Traits of the leaves</source>
        <translation>Rasgos de las hojas</translation>
    </message>
    <message>
        <source>Leaf %1</source>
        <translation>Hoja %1</translation>
    </message>
    <message>
        <source>Leaf %1, region %2</source>
        <translation>Hoja %1, región %2</translation>
    </message>
</context>
<context>
    <name>LeavesPanel</name>
    <message>
        <source>Looking for leaves…</source>
        <translation>Buscando hojas…</translation>
    </message>
    <message>
        <source>No image is open.</source>
        <translation>No hay ninguna imagen abierta.</translation>
    </message>
    <message>
        <source>The whole picture counts as one leaf.</source>
        <translation>Toda la imagen cuenta como una hoja.</translation>
    </message>
    <message numerus="yes">
        <source>%n leaf(s) found. If an outline is wrong, correct it:</source>
        <translation>
            <numerusform>Se encontró %n hoja. Si el contorno está mal, corríjalo:</numerusform>
            <numerusform>Se encontraron %n hojas. Si un contorno está mal, corríjalo:</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown, so results will be in pixels.</source>
        <translation>Desconocida: los resultados irán en píxeles.</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>A resized image keeps its old dpi, so this can be far out. If there is a ruler, measure it.</source>
        <translation>Una imagen redimensionada conserva sus ppp anteriores, así que el error puede ser grande. Si hay una regla graduada, mídala.</translation>
    </message>
    <message>
        <source>No leaf was found. Draw a stroke with Mark leaf, and one with Mark background.</source>
        <translation>No se encontró ninguna hoja. Dibuje un trazo con «Marcar hoja» y otro con «Marcar fondo».</translation>
    </message>
    <message>
        <source>The outlined tissue counts as one leaf, with no base.</source>
        <translation>El tejido delimitado cuenta como una hoja, sin base.</translation>
    </message>
    <message>
        <source>This image</source>
        <translation>Esta imagen</translation>
    </message>
    <message>
        <source>The kind of specimen in this image. A micrograph is all tissue and has no base. The others are looked for on a background.</source>
        <translation>El tipo de espécimen de esta imagen. Una micrografía es toda tejido y no tiene base. Los demás se buscan sobre un fondo.</translation>
    </message>
    <message>
        <source>Change the kind of specimen</source>
        <translation>Cambiar el tipo de espécimen</translation>
    </message>
    <message>
        <source>%1 (as all)</source>
        <translation>%1 (como todas)</translation>
    </message>
    <message>
        <source>%1 (recognised)</source>
        <translation>%1 (detección)</translation>
    </message>
    <message>
        <source>Kind of specimen</source>
        <translation>Tipo de espécimen</translation>
    </message>
    <message>
        <source>The file says %1 dpi, which the ruler contradicts. It was probably resized.</source>
        <translation>El archivo indica %1 ppp, y la regla lo contradice. Es probable que se haya redimensionado.</translation>
    </message>
</context>
<context>
    <name>MaskPanel</name>
    <message>
        <source>Show veins before clean-up</source>
        <translation>Ver los nervios sin limpiar</translation>
    </message>
    <message>
        <source>Changes only the view. Exports are always cleaned up.</source>
        <translation>Solo cambia la vista. Lo que se exporta siempre se limpia.</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Limpieza</translation>
    </message>
    <message>
        <source>Ends joined: %1</source>
        <translation>Extremos unidos: %1</translation>
    </message>
</context>
<context>
    <name>MeasurePanel</name>
    <message>
        <source>These are in pixels. Set the scale in step 1.</source>
        <translation>Son valores en píxeles. Fije la escala en el paso 1.</translation>
    </message>
    <message>
        <source>The scale is the file&apos;s, and may be wrong. Check it in step 1.</source>
        <translation>La escala es la del archivo y puede ser errónea. Compruébela en el paso 1.</translation>
    </message>
    <message>
        <source>In leaf %1: %2</source>
        <translation>En la hoja %1: %2</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Colour veins by order</source>
        <translation>Colorear nervios por orden</translation>
    </message>
    <message>
        <source>Colour veins by width</source>
        <translation>Colorear nervios por grosor</translation>
    </message>
    <message>
        <source>Colour areoles by area</source>
        <translation>Colorear aréolas por área</translation>
    </message>
    <message>
        <source>Order to set</source>
        <translation>Orden que se asigna</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show the secondaries&apos; angles</source>
        <translation>Ver ángulos de los secundarios</translation>
    </message>
    <message>
        <source>Write the angle on each major secondary of the midvein. Only those are counted. Zoom in if some have no room.</source>
        <translation>Escribe el ángulo sobre cada secundario mayor del nervio medio. Solo esos se cuentan. Amplíe si alguno no cabe.</translation>
    </message>
    <message>
        <source>Deleting also teaches the model</source>
        <translation>Eliminar también enseña al modelo</translation>
    </message>
    <message>
        <source>What you delete or rub out is labelled as non-vein, so the like of it goes from all open leaves.</source>
        <translation>Lo que elimine o borre se marca como «No nervio», así que lo parecido desaparece de todas las hojas abiertas.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Centrelines, junctions and endings</source>
        <translation>Líneas centrales, uniones y terminaciones</translation>
    </message>
    <message>
        <source>Show and count</source>
        <translation>Mostrar y contar</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Leaf and &amp;scale</source>
        <translation>&amp;Hoja y escala</translation>
    </message>
    <message>
        <source>&amp;Labels</source>
        <translation>&amp;Marcas</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>M&amp;odel</source>
        <translation>M&amp;odelo</translation>
    </message>
    <message>
        <source>&amp;Ants</source>
        <translation>&amp;Hormigas</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>Me&amp;dir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>MethodPanel</name>
    <message>
        <source>Set how the specimen is found, and Ridge-Canny&apos;s settings, to suit this kind of specimen.</source>
        <translation>Adaptar a este tipo de espécimen la forma de detectarlo y los ajustes de Ridge-Canny.</translation>
    </message>
    <message>
        <source>Use a preset</source>
        <translation>Usar ajustes predefinidos</translation>
    </message>
    <message>
        <source>Start from the settings for</source>
        <translation>Partir de los ajustes para</translation>
    </message>
    <message>
        <source>Keep orders 1 and 2 only, until you choose another method.</source>
        <translation>Conservar solo los órdenes 1 y 2, hasta que elija otro método.</translation>
    </message>
</context>
<context>
    <name>PastePreview</name>
    <message>
        <source>The columns after pasting</source>
        <translation>Las columnas después de pegar</translation>
    </message>
    <message>
        <source>No column holds the names of this project&apos;s images, so the rows go in the order of the list. Check that each is beside its own image.</source>
        <translation>Ninguna columna contiene los nombres de las imágenes de este proyecto, así que las filas siguen el orden de la lista. Compruebe que cada una queda junto a su imagen.</translation>
    </message>
    <message>
        <source>Rows that name no image of this project are left out: %1 (%2).</source>
        <translation>Se omiten las filas que no nombran ninguna imagen de este proyecto: %1 (%2).</translation>
    </message>
    <message>
        <source>Images that have no row stay as they are: %1.</source>
        <translation>Las imágenes que no tienen fila quedan como están: %1.</translation>
    </message>
    <message>
        <source>Paste specimen columns</source>
        <translation>Pegar columnas de especímenes</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Paste in this order</source>
        <translation>Pegar en este orden</translation>
    </message>
    <message>
        <source>Is each row beside its own image?</source>
        <translation>¿Queda cada fila junto a su imagen?</translation>
    </message>
    <message>
        <source>What would change is in bold.</source>
        <translation>Lo que cambiaría está en negrita.</translation>
    </message>
    <message>
        <source>The rows go to their images by name.</source>
        <translation>Las filas van a sus imágenes por el nombre.</translation>
    </message>
</context>
<context>
    <name>PlotParts</name>
    <message>
        <source>Save the plot</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save plot…</source>
        <translation>Guardar gráfico…</translation>
    </message>
    <message>
        <source>Save as a PNG picture or a PDF document</source>
        <translation>Guardar como imagen PNG o documento PDF</translation>
    </message>
</context>
<context>
    <name>ProfileView</name>
    <message>
        <source>Use the suggested scale</source>
        <translation>Usar la escala sugerida</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Drag across a thin vein to find the scale that suits it.</source>
        <translation>Arrastre a través de un nervio fino para hallar la escala adecuada.</translation>
    </message>
    <message>
        <source>This vein is about %1 px wide. A scale of %2 suits it.</source>
        <translation>Este nervio tiene unos %1 px de grosor. Le conviene una escala de %2.</translation>
    </message>
    <message>
        <source>No vein there. Draw a short line across one, a few times its width.</source>
        <translation>Ahí no hay ningún nervio. Cruce uno con una línea corta, de unas pocas veces su grosor.</translation>
    </message>
    <message>
        <source>Use this scale</source>
        <translation>Usar esta escala</translation>
    </message>
    <message>
        <source>Distance (px)</source>
        <translation>Distancia (px)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Filter now</source>
        <translation>Filtro actual</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Sugerido</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>¿Reemplazar %1?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
</context>
<context>
    <name>ResolutionView</name>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Times coarser</source>
        <translation>Factor de reducción</translation>
    </message>
    <message>
        <source>VLA</source>
        <translation>VLA</translation>
    </message>
    <message>
        <source>Finds the veins again in coarser copies of the image. If VLA falls at once, the image does not resolve them all.</source>
        <translation>Vuelve a detectar los nervios en copias de menor resolución. Si la VLA cae enseguida, la imagen no los resuelve todos.</translation>
    </message>
    <message>
        <source>Checking the resolution</source>
        <translation>Comprobando la resolución</translation>
    </message>
    <message>
        <source>There are no veins to check.</source>
        <translation>No hay nervios que comprobar.</translation>
    </message>
    <message>
        <source>VLA changes by %1 at half the resolution, so the veins that were found are well resolved. Much finer ones may still be unseen.</source>
        <translation>La VLA cambia un %1 a la mitad de resolución, así que los nervios detectados están bien resueltos. Aún puede haber otros mucho más finos que no se vean.</translation>
    </message>
    <message>
        <source>VLA falls by %1 at half the resolution, so a finer image would probably give more.</source>
        <translation>La VLA baja un %1 a la mitad de resolución, así que una imagen más detallada probablemente daría más.</translation>
    </message>
    <message>
        <source>VLA rises by %1 at half the resolution, so the mask is unsteady. Check it by eye.</source>
        <translation>La VLA sube un %1 a la mitad de resolución, así que la máscara es inestable. Revísela a simple vista.</translation>
    </message>
    <message>
        <source>Check the resolution</source>
        <translation>Comprobar resolución</translation>
    </message>
</context>
<context>
    <name>RidgePanel</name>
    <message>
        <source>under 1 in a billion</source>
        <translation>menos de 1 en mil millones</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 en %1</translation>
    </message>
    <message>
        <source>False alarms from noise, per pixel:</source>
        <translation>Falsas alarmas por ruido, por píxel:</translation>
    </message>
    <message>
        <source>  low: %1</source>
        <translation>  bajo: %1</translation>
    </message>
    <message>
        <source>  high: %1</source>
        <translation>  alto: %1</translation>
    </message>
    <message>
        <source>Noise, with fine texture: %1 grey levels</source>
        <translation>Ruido, con textura fina: %1 niveles de gris</translation>
    </message>
    <message>
        <source>Dark veins in the %1 channel</source>
        <translation>Nervios oscuros en el canal %1</translation>
    </message>
    <message>
        <source>Light veins in the %1 channel</source>
        <translation>Nervios claros en el canal %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>El resultado</translation>
    </message>
    <message>
        <source>The veins, on the image.</source>
        <translation>Los nervios, sobre la imagen.</translation>
    </message>
    <message>
        <source>1  Response</source>
        <translation>1  Respuesta</translation>
    </message>
    <message>
        <source>How ridge-like each pixel is, from black to pale yellow.</source>
        <translation>Cuánto se parece cada píxel a una cresta, del negro al amarillo pálido.</translation>
    </message>
    <message>
        <source>2  Orientation</source>
        <translation>2  Orientación</translation>
    </message>
    <message>
        <source>The direction of each ridge: orange is upright, and blue is level.</source>
        <translation>La dirección de cada cresta: el naranja es vertical y el azul, horizontal.</translation>
    </message>
    <message>
        <source>3  Suppressed</source>
        <translation>3  Supresión</translation>
    </message>
    <message>
        <source>The crests alone: yellow above the high threshold, blue above the low, and grey below both.</source>
        <translation>Solo las cimas: en amarillo sobre el umbral alto, en azul sobre el bajo y en gris por debajo de ambos.</translation>
    </message>
    <message>
        <source>4  Linked</source>
        <translation>4  Enlace</translation>
    </message>
    <message>
        <source>The curves that were kept, with a new colour at each junction.</source>
        <translation>Las curvas conservadas, con un color nuevo en cada unión.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
</context>
<context>
    <name>RocView</name>
    <message>
        <source>k = %1, starting width = %2
%3 of vein found, %4 of non-vein mistaken
Click to use these settings</source>
        <translation>k = %1, amplitud inicial = %2
%3 de nervio detectado, %4 de no nervio confundido
Haga clic para usar estos ajustes</translation>
    </message>
    <message>
        <source>Sweep k and width</source>
        <translation>Explorar k y amplitud</translation>
    </message>
    <message>
        <source>Train with many values of k and the starting width, and test each on held-out labels.</source>
        <translation>Entrenar con muchos valores de k y de amplitud inicial, y evaluar cada uno con marcas reservadas.</translation>
    </message>
    <message>
        <source>Nearer the top left is better. Click a point to use its settings.</source>
        <translation>Cuanto más arriba y a la izquierda, mejor. Haga clic en un punto para usar sus ajustes.</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Use a point of the ROC plot</source>
        <translation>Usar un punto del gráfico ROC</translation>
    </message>
    <message>
        <source>Width %1</source>
        <translation>Amplitud %1</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>Este modelo</translation>
    </message>
    <message>
        <source>False positive rate, held out (%)</source>
        <translation>Falsos positivos en marcas reservadas (%)</translation>
    </message>
    <message>
        <source>True positive rate (%)</source>
        <translation>Verdaderos positivos (%)</translation>
    </message>
</context>
<context>
    <name>RowTables</name>
    <message>
        <source>Veins</source>
        <translation>Nervios</translation>
    </message>
    <message>
        <source>Areoles</source>
        <translation>Aréolas</translation>
    </message>
</context>
<context>
    <name>RuleTable</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1: %2 at %3 px</source>
        <translation>%1: %2 a %3 px</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasada</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Bounds are in grey levels. Select a rule to highlight its pixels.</source>
        <translation>Los límites están en niveles de gris. Seleccione una regla para resaltar sus píxeles.</translation>
    </message>
    <message>
        <source>It is vein</source>
        <translation>Es nervio</translation>
    </message>
    <message>
        <source>Speaks for</source>
        <translation>Indica</translation>
    </message>
    <message>
        <source>Exact bounds</source>
        <translation>Límites exactos</translation>
    </message>
    <message>
        <source>Vein</source>
        <translation>Nervio</translation>
    </message>
    <message>
        <source>Non-vein</source>
        <translation>No nervio</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>On this image it covers</source>
        <translation>En esta imagen cubre</translation>
    </message>
    <message>
        <source>Describing the rules</source>
        <translation>Describiendo las reglas</translation>
    </message>
    <message>
        <source>A pixel is vein if the rules that cover it speak for that on the whole. Select a rule to highlight its pixels.</source>
        <translation>Un píxel es nervio si, en conjunto, así lo indican las reglas que lo cubren. Seleccione una regla para resaltar sus píxeles.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>%1 is low</source>
        <translation>%1 tiene un valor bajo</translation>
    </message>
    <message>
        <source>%1 is high</source>
        <translation>%1 tiene un valor alto</translation>
    </message>
    <message>
        <source>Where %1</source>
        <translation>Donde %1</translation>
    </message>
    <message>
        <source>%1 is middling</source>
        <translation>%1 tiene un valor medio</translation>
    </message>
    <message>
        <source>%1 of the main veins</source>
        <translation>%1 de los nervios principales</translation>
    </message>
    <message>
        <source>%1 of the fine veins</source>
        <translation>%1 de los nervios finos</translation>
    </message>
    <message>
        <source>%1 of the blade beside the veins</source>
        <translation>%1 de la lámina junto a los nervios</translation>
    </message>
    <message>
        <source>%1 of the open blade</source>
        <translation>%1 de la lámina libre</translation>
    </message>
    <message>
        <source>darker</source>
        <translation>más oscura</translation>
    </message>
    <message>
        <source>paler</source>
        <translation>más clara</translation>
    </message>
    <message>
        <source>greener</source>
        <translation>más verde</translation>
    </message>
    <message>
        <source>redder</source>
        <translation>más roja</translation>
    </message>
    <message>
        <source>yellower</source>
        <translation>más amarilla</translation>
    </message>
    <message>
        <source>bluer</source>
        <translation>más azul</translation>
    </message>
    <message>
        <source>smoother</source>
        <translation>más lisa</translation>
    </message>
    <message>
        <source>more mottled</source>
        <translation>más moteada</translation>
    </message>
    <message>
        <source>Hardly any of this leaf</source>
        <translation>Casi nada de esta hoja</translation>
    </message>
    <message>
        <source>%1, where the leaf is %2</source>
        <translation>%1, donde la hoja es %2</translation>
    </message>
</context>
<context>
    <name>ScaleDialogs</name>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>The %1 selected images</source>
        <translation>Las %1 imágenes seleccionadas</translation>
    </message>
    <message>
        <source>This image only</source>
        <translation>Solo esta imagen</translation>
    </message>
    <message>
        <source>All %1 images</source>
        <translation>Todas las imágenes (%1)</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Aplicar a</translation>
    </message>
    <message>
        <source>Only if they were all taken at one resolution, and none has been resized since.</source>
        <translation>Solo si todas se tomaron con la misma resolución y ninguna se ha redimensionado después.</translation>
    </message>
    <message>
        <source>Type a number, such as %1 or 1200.</source>
        <translation>Escriba un número, como %1 o 1200.</translation>
    </message>
    <message>
        <source>Set scale</source>
        <translation>Fijar escala</translation>
    </message>
    <message>
        <source>Type the scale</source>
        <translation>Escribir la escala</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>ppp</translation>
    </message>
    <message>
        <source>µm per pixel</source>
        <translation>µm por píxel</translation>
    </message>
    <message>
        <source>pixels per mm</source>
        <translation>píxeles por mm</translation>
    </message>
    <message>
        <source>pixels per cm</source>
        <translation>píxeles por cm</translation>
    </message>
    <message>
        <source>Scale from a ruler</source>
        <translation>Escala con una regla graduada</translation>
    </message>
    <message>
        <source>These %1 pixels are</source>
        <translation>Estos %1 píxeles miden</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>µm</source>
        <translation>µm</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pulgadas</translation>
    </message>
    <message>
        <source>Confirm the scale</source>
        <translation>Confirmar la escala</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Scale in the file</source>
        <translation>Escala del archivo</translation>
    </message>
    <message>
        <source>The whole picture would be</source>
        <translation>La imagen entera mediría</translation>
    </message>
    <message>
        <source>These sizes are right</source>
        <translation>Son correctos</translation>
    </message>
    <message>
        <source>Export these in pixels</source>
        <translation>Exportarlas en píxeles</translation>
    </message>
    <message>
        <source>Go back and check</source>
        <translation>Volver y comprobar</translation>
    </message>
    <message>
        <source>Are these sizes right?</source>
        <translation>¿Son correctos estos tamaños?</translation>
    </message>
    <message>
        <source>These scales come from the files, and a file that was resized keeps its old dpi. If there is a ruler in the picture, go back and measure on it.</source>
        <translation>Estas escalas proceden de los archivos, y un archivo redimensionado conserva sus ppp anteriores. Si hay una regla graduada en la imagen, vuelva y mida sobre ella.</translation>
    </message>
    <message>
        <source>The picture is %1.</source>
        <translation>La imagen mide %1.</translation>
    </message>
    <message>
        <source>The leaf is %1, with its petiole.</source>
        <translation>La hoja mide %1, con el pecíolo si lo hay.</translation>
    </message>
    <message>
        <source>Leaf %1 is %2, with its petiole.</source>
        <translation>La hoja %1 mide %2, con el pecíolo si lo hay.</translation>
    </message>
    <message>
        <source>That makes the picture over 2 m across. Is the unit right?</source>
        <translation>Así la imagen mediría más de 2 m. ¿Es correcta la unidad?</translation>
    </message>
</context>
<context>
    <name>SpecimenTable</name>
    <message>
        <source>Specimens</source>
        <translation>Especímenes</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Añadir una columna</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>Renombrar la columna</translation>
    </message>
    <message>
        <source>Rename a column</source>
        <translation>Renombrar una columna</translation>
    </message>
    <message>
        <source>Remove a column</source>
        <translation>Quitar una columna</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Its folder: %1</source>
        <translation>Su carpeta: %1</translation>
    </message>
    <message>
        <source>A folder above: %1</source>
        <translation>Una carpeta superior: %1</translation>
    </message>
    <message>
        <source>Part %1 of its name: %2</source>
        <translation>Parte %1 de su nombre: %2</translation>
    </message>
    <message>
        <source>Fill from names</source>
        <translation>Llenar con nombres</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Vaciar celdas</translation>
    </message>
    <message>
        <source>Its name, such as species, accession or treatment:</source>
        <translation>Su nombre, como especie, accesión o tratamiento:</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Añadir columna…</translation>
    </message>
    <message>
        <source>Your own columns go into every exported table.</source>
        <translation>Sus columnas propias se incluyen en todas las tablas exportadas.</translation>
    </message>
    <message>
        <source>Fill the chosen column from a folder, or from part of the file names.</source>
        <translation>Llenar la columna elegida a partir de una carpeta o de parte de los nombres de archivo.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Rename the chosen column.</source>
        <translation>Renombrar la columna elegida.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the chosen column.</source>
        <translation>Quitar la columna elegida.</translation>
    </message>
    <message>
        <source>Copy cells in a spreadsheet. With a heading, and a column of image names, each row finds its image.</source>
        <translation>Copie celdas de una hoja de cálculo. Con un encabezado y una columna con los nombres de las imágenes, cada fila encuentra su imagen.</translation>
    </message>
</context>
<context>
    <name>SteadinessTable</name>
    <message>
        <source>How steady is this image?</source>
        <translation>¿Es estable esta imagen?</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Trazos</translation>
    </message>
    <message>
        <source>The most by which it has differed from this over the last %1 updates of the model.</source>
        <translation>Lo más que ha diferido de este valor en las últimas %1 actualizaciones del modelo.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The most by which it changes if the threshold moves %1 points up or down.</source>
        <translation>Lo más que cambia si el umbral sube o baja %1 puntos.</translation>
    </message>
    <message>
        <source>Your last strokes hardly moved VLA. Try another image, or go on.</source>
        <translation>Sus últimos trazos apenas cambiaron la VLA. Pruebe otra imagen o continúe.</translation>
    </message>
    <message>
        <source>VLA depends much on the threshold. Label the faint veins, or what is mistaken for them.</source>
        <translation>La VLA depende mucho del umbral. Marque los nervios tenues, o lo que se confunde con ellos.</translation>
    </message>
</context>
<context>
    <name>StepPanel</name>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
</context>
<context>
    <name>SurveyView</name>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>By image</source>
        <translation>Por imagen</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(en blanco)</translation>
    </message>
    <message>
        <source>%1, leaf %2: %3</source>
        <translation>%1, hoja %2: %3</translation>
    </message>
    <message>
        <source>Images to measure: %1</source>
        <translation>Imágenes por medir: %1</translation>
    </message>
    <message>
        <source>Unread, or no leaf: %1</source>
        <translation>Ilegibles o sin hoja: %1</translation>
    </message>
    <message>
        <source>Left out, no scale: %1</source>
        <translation>Omitidas, sin escala: %1</translation>
    </message>
    <message>
        <source>Leaves without it: %1</source>
        <translation>Hojas sin este rasgo: %1</translation>
    </message>
    <message>
        <source>Some scales are unconfirmed.</source>
        <translation>Hay escalas sin confirmar.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Agrupar por</translation>
    </message>
    <message>
        <source>Measure all images</source>
        <translation>Medir todas</translation>
    </message>
    <message>
        <source>Some images could not be measured.</source>
        <translation>Algunas imágenes no se pudieron medir.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>µm</source>
        <translation>µm</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>%1 × %2 %3</source>
        <translation>%1 × %2 %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 µm per pixel (%2 dpi)</source>
        <translation>%1 µm por píxel (%2 ppp)</translation>
    </message>
    <message>
        <source>From the file&apos;s dpi tag</source>
        <translation>Según los ppp del archivo</translation>
    </message>
    <message>
        <source>From the file&apos;s ImageJ calibration</source>
        <translation>Según la calibración de ImageJ del archivo</translation>
    </message>
    <message>
        <source>From the file&apos;s OME calibration</source>
        <translation>Según la calibración OME del archivo</translation>
    </message>
    <message>
        <source>Measured on a ruler</source>
        <translation>Medida en una regla graduada</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Escrita a mano</translation>
    </message>
    <message>
        <source>Read from the ruler, whose ticks are marked</source>
        <translation>Leída en la regla, cuyas marcas se señalan</translation>
    </message>
</context>
<context>
    <name>ThresholdView</name>
    <message>
        <source>Threshold %1%
%2 of vein found, %3 of non-vein mistaken
Click to use it</source>
        <translation>Umbral %1%
%2 de nervio detectado, %3 de no nervio confundido
Haga clic para usarlo</translation>
    </message>
    <message>
        <source>Use a point of the ROC plot</source>
        <translation>Usar un punto del gráfico ROC</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Each point is a threshold, tested on held-out labels. Click one to use it.</source>
        <translation>Cada punto es un umbral, evaluado con marcas reservadas. Haga clic en uno para usarlo.</translation>
    </message>
    <message>
        <source>False positive rate, held out (%)</source>
        <translation>Falsos positivos en marcas reservadas (%)</translation>
    </message>
    <message>
        <source>True positive rate (%)</source>
        <translation>Verdaderos positivos (%)</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Umbrales</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
</context>
<context>
    <name>TrainPanel</name>
    <message>
        <source>Reading the labels…</source>
        <translation>Leyendo las marcas…</translation>
    </message>
    <message>
        <source>Measuring accuracy on held-out labels…</source>
        <translation>Midiendo la exactitud con marcas reservadas…</translation>
    </message>
    <message numerus="yes">
        <source>Paused, with %n rule(s) so far.</source>
        <translation>
            <numerusform>En pausa, con %n regla por ahora.</numerusform>
            <numerusform>En pausa, con %n reglas por ahora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evolving, with %n rule(s) so far…</source>
        <translation>
            <numerusform>Evolucionando, con %n regla por ahora…</numerusform>
            <numerusform>Evolucionando, con %n reglas por ahora…</numerusform>
        </translation>
    </message>
    <message>
        <source>On images held out of training:</source>
        <translation>En imágenes reservadas:</translation>
    </message>
    <message>
        <source>On strokes held out of training:</source>
        <translation>En trazos reservados:</translation>
    </message>
    <message>
        <source>On held-out parts of the labelled images:</source>
        <translation>En zonas reservadas de las imágenes marcadas:</translation>
    </message>
    <message>
        <source>There is no model yet, so this is the automatic result.</source>
        <translation>Aún no hay modelo, así que este es el resultado automático.</translation>
    </message>
    <message numerus="yes">
        <source>The model has %n rule(s).</source>
        <translation>
            <numerusform>El modelo tiene %n regla.</numerusform>
            <numerusform>El modelo tiene %n reglas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model came from a file, and has %n rule(s).</source>
        <translation>
            <numerusform>El modelo procede de un archivo y tiene %n regla.</numerusform>
            <numerusform>El modelo procede de un archivo y tiene %n reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>  %1 of vein pixels found</source>
        <translation>  %1 de píxeles de nervio detectados</translation>
    </message>
    <message>
        <source>  %1 of non-vein taken for vein</source>
        <translation>  %1 de no nervio tomado por nervio</translation>
    </message>
    <message>
        <source>Press Train to use your labels.</source>
        <translation>Pulse «Entrenar» para usar sus marcas.</translation>
    </message>
    <message>
        <source>A model from a file does not follow your labels. Train replaces it with one that does.</source>
        <translation>Un modelo de un archivo no sigue sus marcas. «Entrenar» lo reemplaza por uno que sí.</translation>
    </message>
    <message>
        <source>Training was stopped early. Press Train for the whole model.</source>
        <translation>El entrenamiento se detuvo antes de tiempo. Pulse «Entrenar» para obtener el modelo completo.</translation>
    </message>
    <message>
        <source>The labels or settings have changed. Press Train to use them.</source>
        <translation>Las marcas o los ajustes han cambiado. Pulse «Entrenar» para usarlos.</translation>
    </message>
    <message>
        <source>Live update</source>
        <translation>Actualizar en vivo</translation>
    </message>
    <message>
        <source>Train again and redraw after each stroke.</source>
        <translation>Volver a entrenar y a dibujar tras cada trazo.</translation>
    </message>
    <message>
        <source>To measure accuracy, Nervure trains again without some of your labels and tests on those. The figures are before clean-up, and hold only for pixels like those you labelled.</source>
        <translation>Para medir la exactitud, Nervure vuelve a entrenar sin algunas de sus marcas y evalúa con ellas. Las cifras son previas a la limpieza y solo valen para píxeles como los que usted marcó.</translation>
    </message>
    <message>
        <source>Slow enough to watch</source>
        <translation>Lento, para observarlo</translation>
    </message>
    <message>
        <source>Slows the Train button. The rules come out the same at any speed.</source>
        <translation>Hace más lento el botón «Entrenar». Las reglas salen iguales a cualquier velocidad.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
</context>
<context>
    <name>TraitHistogram</name>
    <message>
        <source>Veins: %1</source>
        <translation>Nervios: %1</translation>
    </message>
    <message>
        <source>Areoles: %1</source>
        <translation>Aréolas: %1</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Veins</source>
        <translation>Nervios</translation>
    </message>
    <message>
        <source>Areoles, weighted</source>
        <translation>Aréolas, ponderadas</translation>
    </message>
    <message>
        <source>This image has none.</source>
        <translation>No hay en esta imagen.</translation>
    </message>
    <message>
        <source>Count: %1
Mean: %2
Median: %3</source>
        <translation>Cantidad: %1
Media: %2
Mediana: %3</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Which veins</source>
        <translation>Qué nervios</translation>
    </message>
    <message>
        <source>All veins</source>
        <translation>Todos los nervios</translation>
    </message>
</context>
<context>
    <name>TraitSummary</name>
    <message>
        <source>Only the blade is measured, because %1.</source>
        <translation>Solo se mide la lámina, porque %1.</translation>
    </message>
    <message>
        <source>Leaf %1</source>
        <translation>Hoja %1</translation>
    </message>
    <message>
        <source>rejected: %1</source>
        <translation>rechazada: %1</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminada</translation>
    </message>
    <message>
        <source>No image is open.</source>
        <translation>No hay ninguna imagen abierta.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>No leaf was found. If the image is a mask of veins, choose that method in step 3.</source>
        <translation>No se encontró ninguna hoja. Si la imagen es una máscara de nervios, elija ese método en el paso 3.</translation>
    </message>
    <message numerus="yes">
        <source>%n leaf(s) measured. Click one, or press D to go through them.</source>
        <translation>
            <numerusform>%n hoja medida. Haga clic en ella, o pulse D.</numerusform>
            <numerusform>%n hojas medidas. Haga clic en una, o pulse D para recorrerlas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Region %1, which goes into regions.csv</source>
        <translation>Región %1, que va a regions.csv</translation>
    </message>
    <message>
        <source>Click to light up what it counts.</source>
        <translation>Haga clic para resaltar lo que cuenta.</translation>
    </message>
</context>
<context>
    <name>TraitText</name>
    <message>
        <source>%1. %2 Exported as %3.</source>
        <translation>%1. %2 Se exporta como %3.</translation>
    </message>
    <message>
        <source>Empty, because %1.</source>
        <extracomment>%1 is a clause, such as &quot;it is too short&quot;.</extracomment>
        <translation>Vacío, porque %1.</translation>
    </message>
</context>
<context>
    <name>ViewTabs</name>
    <message>
        <source>Plots of the method</source>
        <translation>Gráficos del método</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Accuracy and k</source>
        <translation>Exactitud y k</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Tables and plots of the traits</source>
        <translation>Tablas y gráficos de los rasgos</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Veins</source>
        <translation>Nervios</translation>
    </message>
    <message>
        <source>Areoles</source>
        <translation>Aréolas</translation>
    </message>
    <message>
        <source>Specimens</source>
        <translation>Especímenes</translation>
    </message>
    <message>
        <source>Compare leaves</source>
        <translation>Comparar hojas</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Controles</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>From an image of a leaf to its veins and their measurements.
Drop images, a folder or a project anywhere on this window.</source>
        <translation>De la imagen de una hoja a sus nervios y sus medidas.
Suelte imágenes, una carpeta o un proyecto en esta ventana.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>Projects that you save will be listed here.</source>
        <translation>Aquí aparecerán los proyectos que guarde.</translation>
    </message>
    <message>
        <source>Open images of leaves…</source>
        <translation>Abrir imágenes de hojas…</translation>
    </message>
    <message>
        <source>Scans, photographs or micrographs. Their veins appear at once.</source>
        <translation>Escaneos, fotos o micrografías. Sus nervios aparecen al instante.</translation>
    </message>
    <message>
        <source>Open a folder of images…</source>
        <translation>Abrir una carpeta de imágenes…</translation>
    </message>
    <message>
        <source>With the folders inside it. The files stay where they are.</source>
        <translation>Con sus subcarpetas. Los archivos se quedan donde están.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Abrir un proyecto…</translation>
    </message>
    <message>
        <source>Carry on with your labels, scales and corrections.</source>
        <translation>Continúe con sus marcas, escalas y correcciones.</translation>
    </message>
    <message>
        <source>Try the samples</source>
        <translation>Probar los ejemplos</translation>
    </message>
    <message>
        <source>Three synthetic leaves, with some strokes already painted.</source>
        <translation>Tres hojas sintéticas, con algunos trazos ya pintados.</translation>
    </message>
    <message>
        <source>Read the tutorial</source>
        <translation>Leer el tutorial</translation>
    </message>
    <message>
        <source>From a scan to a table, with pictures.</source>
        <translation>Del escaneo a la tabla, con ilustraciones.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>An animation is of one image, and the input holds %1.</source>
        <translation>Una animación es de una sola imagen, y la entrada contiene %1.</translation>
    </message>
    <message>
        <source>Filming</source>
        <translation>Grabando</translation>
    </message>
    <message>
        <source>The animation is in %1</source>
        <translation>La animación está en %1</translation>
    </message>
    <message>
        <source>Settings for a kind of specimen: %1</source>
        <translation>Ajustes para un tipo de espécimen: %1</translation>
    </message>
    <message>
        <source>Take the settings and model of an earlier run</source>
        <translation>Tomar los ajustes y el modelo de una ejecución anterior</translation>
    </message>
    <message>
        <source>Change a setting. &quot;nervure-cli settings&quot; lists them</source>
        <translation>Cambiar un ajuste. «nervure-cli settings» los enumera</translation>
    </message>
    <message>
        <source>The same seed always gives the same result (default 1)</source>
        <translation>La misma semilla da siempre el mismo resultado (por defecto, 1)</translation>
    </message>
    <message>
        <source>Images, or folders of them</source>
        <translation>Imágenes, o carpetas de imágenes</translation>
    </message>
    <message>
        <source>The scale of every image, whatever its file says</source>
        <translation>La escala de todas las imágenes, diga lo que diga su archivo</translation>
    </message>
    <message>
        <source>The same, in micrometres per pixel</source>
        <translation>Lo mismo, en micrómetros por píxel</translation>
    </message>
    <message>
        <source>Use at most this many threads (default: every core, or a Slurm job&apos;s)</source>
        <translation>Máximo de hilos (por defecto: todos los núcleos, o los del trabajo de Slurm)</translation>
    </message>
    <message>
        <source>PNGs named after the images: 0 unlabelled, 1 vein, 2 not vein</source>
        <translation>Archivos PNG con el nombre de las imágenes: 0 sin marcar, 1 nervio, 2 no nervio</translation>
    </message>
    <message>
        <source>Masks of all the veins, named after the images</source>
        <translation>Máscaras de todos los nervios, con el nombre de las imágenes</translation>
    </message>
    <message>
        <source>Masks of the parts that were traced, in white</source>
        <translation>Máscaras de las zonas calcadas, en blanco</translation>
    </message>
    <message>
        <source>A model from &quot;train&quot; or the window</source>
        <translation>Un modelo de «train» o de la ventana</translation>
    </message>
    <message>
        <source>One of %1. Without --model the default is auto. &quot;none&quot; finds the leaves only</source>
        <translation>Uno de %1. Sin --model se usa auto por defecto. «none» solo detecta las hojas</translation>
    </message>
    <message>
        <source>Take every Nth image, starting from number I, which counts from 0</source>
        <translation>Tomar una de cada N imágenes, a partir de la número I, contando desde 0</translation>
    </message>
    <message>
        <source>Use at most this many megabytes (default: what is free, or a Slurm job&apos;s)</source>
        <translation>Máximo de megabytes (por defecto: los libres, o los del trabajo de Slurm)</translation>
    </message>
    <message>
        <source>The folder to fill</source>
        <translation>La carpeta de destino</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>Evolve a classifier from labelled images</source>
        <translation>Hacer evolucionar un clasificador a partir de imágenes marcadas</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>Uno de %1</translation>
    </message>
    <message>
        <source>The model to write</source>
        <translation>El modelo que se escribirá</translation>
    </message>
    <message>
        <source>Write masks, overlays and tables of traits</source>
        <translation>Escribir máscaras, superposiciones y tablas de rasgos</translation>
    </message>
    <message>
        <source>Images or folders of them, or one project</source>
        <translation>Imágenes o carpetas de imágenes, o un proyecto</translation>
    </message>
    <message>
        <source>Measure vein masks made elsewhere, each as one leaf</source>
        <translation>Medir máscaras de nervios hechas con otro programa, cada una como una hoja</translation>
    </message>
    <message>
        <source>Join the results of a run&apos;s shards</source>
        <translation>Unir los resultados de las partes de una ejecución</translation>
    </message>
    <message>
        <source>The folder of every shard</source>
        <translation>La carpeta de cada parte</translation>
    </message>
    <message>
        <source>Compare the veins found with tracings or labels</source>
        <translation>Comparar los nervios detectados con calcos o marcas</translation>
    </message>
    <message>
        <source>Also write the figures as CSV</source>
        <translation>Escribir también las cifras en CSV</translation>
    </message>
    <message>
        <source>Film the ant colony on one image</source>
        <translation>Grabar la colonia de hormigas en una imagen</translation>
    </message>
    <message>
        <source>The .gif or .webp to write</source>
        <translation>El .gif o .webp que se escribirá</translation>
    </message>
    <message>
        <source>Rebuild the tables and figures of the two papers</source>
        <translation>Rehacer las tablas y figuras de los dos artículos</translation>
    </message>
    <message>
        <source>Traced leaves for the ROC curves (default: synthetic ones)</source>
        <translation>Hojas calcadas para las curvas ROC (por defecto: sintéticas)</translation>
    </message>
    <message>
        <source>The image for the noise series (default: a synthetic wing)</source>
        <translation>La imagen para la serie de ruido (por defecto: un ala sintética)</translation>
    </message>
    <message>
        <source>Write synthetic leaves to try things on</source>
        <translation>Escribir hojas sintéticas para hacer pruebas</translation>
    </message>
    <message>
        <source>List the columns of the tables, with their meanings</source>
        <translation>Enumerar las columnas de las tablas, con su significado</translation>
    </message>
    <message>
        <source>List the settings that --set takes</source>
        <translation>Enumerar los ajustes que admite --set</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>SUBCOMANDO</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumentos posicionales</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Requiere</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Excluye</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Subcomandos</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>Mostrar esta ayuda y salir</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Ejecute con --help para obtener más información.</translation>
    </message>
    <message>
        <source>Nervure gets leaf venation out of images.</source>
        <translation>Nervure extrae la nervadura de las hojas a partir de imágenes.</translation>
    </message>
    <message>
        <source>Display program version information and exit</source>
        <translation>Mostrar la versión del programa y salir</translation>
    </message>
    <message>
        <source>Exit status: 0 all done, 1 some image failed and the rest were done, 2 a wrong call.</source>
        <translation>Código de salida: 0 todo hecho, 1 falló alguna imagen y se procesaron las demás, 2 llamada incorrecta.</translation>
    </message>
    <message>
        <source>None of the labels of %1 lies on a leaf.</source>
        <translation>Ninguna de las marcas de %1 está sobre una hoja.</translation>
    </message>
    <message>
        <source>--method none finds no veins, so there is nothing to evaluate.</source>
        <translation>--method none no detecta nervios, así que no hay nada que evaluar.</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Evaluando</translation>
    </message>
    <message>
        <source>%1 is left out: the model was trained on it.</source>
        <translation>Se omite %1: el modelo se entrenó con esa imagen.</translation>
    </message>
    <message>
        <source>No image could be evaluated. Give labelled images that the model was not trained on.</source>
        <translation>No se pudo evaluar ninguna imagen. Indique imágenes marcadas con las que no se haya entrenado el modelo.</translation>
    </message>
    <message>
        <source>image</source>
        <extracomment>The heading of the column of the images&apos; names.</extracomment>
        <translation>imagen</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <extracomment>%1 is the number of images.</extracomment>
        <translation>media de %1</translation>
    </message>
    <message>
        <source>--shard takes I/N, where I is from 0 to N - 1, and not &quot;%1&quot;.</source>
        <translation>--shard espera I/N, con I de 0 a N - 1, y no «%1».</translation>
    </message>
    <message>
        <source>A project must be the only input.</source>
        <translation>Un proyecto debe ser la única entrada.</translation>
    </message>
    <message>
        <source>%1 has no images.</source>
        <translation>%1 no tiene imágenes.</translation>
    </message>
    <message>
        <source>The project&apos;s model is not what its labels would give. Train it in the window to bring it up to date.</source>
        <translation>El modelo del proyecto no es el que darían sus marcas. Entrénelo en la ventana para actualizarlo.</translation>
    </message>
    <message>
        <source>The scale is the file&apos;s. Check it in images.csv: a resized image keeps its old dpi. --dpi or --um-per-px overrides it.</source>
        <translation>La escala es la del archivo. Compruébela en images.csv: una imagen redimensionada conserva sus ppp anteriores. --dpi o --um-per-px la sustituyen.</translation>
    </message>
    <message>
        <source>Rejected on review, and so left out of the tables of traits.</source>
        <translation>Rechazada en la revisión y, por tanto, excluida de las tablas de rasgos.</translation>
    </message>
    <message>
        <source>The corrections that were made in review still apply.</source>
        <translation>Las correcciones hechas en la revisión siguen aplicándose.</translation>
    </message>
    <message>
        <source>For %1 of the images: %2</source>
        <extracomment>%1 is a number, and %2 a note of one or more sentences.</extracomment>
        <translation>En %1 de las imágenes: %2</translation>
    </message>
    <message>
        <source>Images done: %1 of %2.</source>
        <translation>Imágenes procesadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Images done: %1 of %2, %3 of them earlier.</source>
        <translation>Imágenes procesadas: %1 de %2, %3 de ellas con anterioridad.</translation>
    </message>
    <message>
        <source>The results are in %1. Start with %2.</source>
        <translation>Los resultados están en %1. Empiece por %2.</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>Extrayendo</translation>
    </message>
    <message>
        <source>%1 has no veins. %2</source>
        <translation>%1 no tiene nervios. %2</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Uniendo</translation>
    </message>
    <message>
        <source>--set takes key=value, not &quot;%1&quot;. &quot;nervure-cli settings&quot; lists the keys.</source>
        <translation>--set espera clave=valor, no «%1». «nervure-cli settings» enumera las claves.</translation>
    </message>
    <message>
        <source>The scale must be from %1 to %2 micrometres per pixel.</source>
        <translation>La escala debe estar entre %1 y %2 micrómetros por píxel.</translation>
    </message>
    <message>
        <source>--set %1 would change nothing here: it acts in training. Give it to &quot;nervure-cli train&quot;.</source>
        <translation>--set %1 no cambiaría nada aquí: actúa en el entrenamiento. Páselo a «nervure-cli train».</translation>
    </message>
    <message>
        <source>Give --model MODEL.json, which &quot;nervure-cli train&quot; makes, or another --method.</source>
        <translation>Indique --model MODEL.json, que se crea con «nervure-cli train», u otro --method.</translation>
    </message>
    <message>
        <source>--set %1 acts only on published rules. Weighted ones have the veins.* settings.</source>
        <translation>--set %1 solo actúa sobre las reglas publicadas. Las ponderadas tienen los ajustes veins.*.</translation>
    </message>
    <message>
        <source>Give --labels DIR or --tracings DIR.</source>
        <translation>Indique --labels DIR o --tracings DIR.</translation>
    </message>
    <message>
        <source>%1 is left out: %2 has no file named after it.</source>
        <translation>Se omite %1: en %2 no hay ningún archivo con su nombre.</translation>
    </message>
    <message>
        <source>No file in %1 is named after an image. The labels of leaf.jpg are leaf.png.</source>
        <translation>Ningún archivo de %1 lleva el nombre de una imagen. Las marcas de leaf.jpg son leaf.png.</translation>
    </message>
    <message>
        <source>Tables 1 and 2, the noise series of a synthetic wing and the ROC curves of synthetic leaves are in %1</source>
        <translation>Las tablas 1 y 2, la serie de ruido de un ala sintética y las curvas ROC de hojas sintéticas están en %1</translation>
    </message>
    <message>
        <source>Tables 1 and 2, the noise series of a synthetic wing and the ROC curves are in %1</source>
        <translation>Las tablas 1 y 2, la serie de ruido de un ala sintética y las curvas ROC están en %1</translation>
    </message>
    <message>
        <source>Tables 1 and 2, the noise series and the ROC curves of synthetic leaves are in %1</source>
        <translation>Las tablas 1 y 2, la serie de ruido y las curvas ROC de hojas sintéticas están en %1</translation>
    </message>
    <message>
        <source>Tables 1 and 2, the noise series and the ROC curves are in %1</source>
        <translation>Las tablas 1 y 2, la serie de ruido y las curvas ROC están en %1</translation>
    </message>
    <message>
        <source>Reproducing</source>
        <translation>Reproduciendo</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujando</translation>
    </message>
    <message>
        <source>Three synthetic leaves, with labels and tracings, are in %1</source>
        <translation>Hay tres hojas sintéticas, con marcas y calcos, en %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1%, about %2 s left</source>
        <translation>%1%, quedan unos %2 s</translation>
    </message>
    <message>
        <source>%1%, about %2 min left</source>
        <translation>%1%, quedan unos %2 min</translation>
    </message>
    <message>
        <source>%1%, about %2 h left</source>
        <translation>%1%, quedan unas %2 h</translation>
    </message>
    <message>
        <source>A subcommand is required</source>
        <translation>Se requiere un subcomando</translation>
    </message>
    <message>
        <source>The following argument was not expected: %1</source>
        <translation>No se esperaba este argumento: %1</translation>
    </message>
    <message>
        <source>The following arguments were not expected: %1</source>
        <translation>No se esperaban estos argumentos: %1</translation>
    </message>
    <message>
        <source>Could not convert: %1 = %2</source>
        <translation>No se pudo convertir: %1 = %2</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <extracomment>%1 is an option.</extracomment>
        <translation>Se requiere %1</translation>
    </message>
    <message>
        <source>%1 requires %2</source>
        <extracomment>Both are options.</extracomment>
        <translation>%1 requiere %2</translation>
    </message>
    <message>
        <source>%1 excludes %2</source>
        <extracomment>Both are options.</extracomment>
        <translation>%1 excluye %2</translation>
    </message>
    <message>
        <source>Held out by stroke in %1 folds, before clean-up: true positive rate %2, false positive rate %3.</source>
        <translation>Reservando trazos en %1 grupos, antes de la limpieza: tasa de verdaderos positivos %2, de falsos positivos %3.</translation>
    </message>
    <message>
        <source>Held out by image in %1 folds, before clean-up: true positive rate %2, false positive rate %3.</source>
        <translation>Reservando imágenes en %1 grupos, antes de la limpieza: tasa de verdaderos positivos %2, de falsos positivos %3.</translation>
    </message>
    <message>
        <source>Held out by square in %1 folds, before clean-up: true positive rate %2, false positive rate %3.</source>
        <translation>Reservando cuadrados en %1 grupos, antes de la limpieza: tasa de verdaderos positivos %2, de falsos positivos %3.</translation>
    </message>
    <message>
        <source>Rules trained: %1. Vein pixels: %2. Non-vein pixels: %3. Images: %4.</source>
        <translation>Reglas entrenadas: %1. Píxeles de nervio: %2. Píxeles de no nervio: %3. Imágenes: %4.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>%1 is left out: none of its labels lies on a leaf.</source>
        <translation>Se omite %1: ninguna de sus marcas está sobre una hoja.</translation>
    </message>
    <message>
        <source>No image could be used, so no model was written.</source>
        <translation>No se pudo usar ninguna imagen, así que no se escribió ningún modelo.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs or use a smaller image.</source>
        <translation>No hay memoria suficiente. Cierre otros programas o use una imagen más pequeña.</translation>
    </message>
    <message>
        <source>Unexpected error: %1</source>
        <translation>Error inesperado: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>The range of numbers that a setting accepts.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1 debe ser uno de %2, no «%3».</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 debe ser un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, written with a decimal point, not &quot;%4&quot;.</source>
        <translation>%1 debe ser un número de %2 a %3, escrito con punto decimal, no «%4».</translation>
    </message>
    <message>
        <source>There is no setting called &quot;%1&quot;.</source>
        <translation>No hay ningún ajuste llamado «%1».</translation>
    </message>
    <message>
        <source>%1 needs about %2 MB of memory, and only %3 MB can be used. Free or ask for more, or crop the image.</source>
        <translation>%1 necesita unos %2 MB de memoria y solo se pueden usar %3 MB. Libere o solicite más, o recorte la imagen.</translation>
    </message>
    <message>
        <source>The VLA of leaf %1 is %2 times the batch&apos;s median.</source>
        <translation>La VLA de la hoja %1 es %2 veces la mediana del lote.</translation>
    </message>
    <message>
        <source>The vein width of leaf %1 is %2 times the batch&apos;s median.</source>
        <translation>El grosor de los nervios de la hoja %1 es %2 veces la mediana del lote.</translation>
    </message>
    <message>
        <source>The blade area of leaf %1 is %2 times the batch&apos;s median.</source>
        <translation>El área de la lámina de la hoja %1 es %2 veces la mediana del lote.</translation>
    </message>
    <message>
        <source>%1% of the vein length is apart from its leaf&apos;s main network.</source>
        <translation>El %1% de la longitud de los nervios está separado de la red principal de su hoja.</translation>
    </message>
    <message>
        <source>The rules are unsure of %1% of the vein length.</source>
        <translation>Las reglas dudan del %1% de la longitud de los nervios.</translation>
    </message>
    <message>
        <source>Most veins are only %1 px wide, so finer ones are probably lost.</source>
        <translation>La mayoría de los nervios tiene solo %1 px de grosor, así que es probable que se pierdan los más finos.</translation>
    </message>
    <message>
        <source>The scale is unknown, so the traits are in pixels.</source>
        <translation>La escala es desconocida, así que los rasgos están en píxeles.</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallida</translation>
    </message>
    <message>
        <source>no leaf</source>
        <translation>sin hoja</translation>
    </message>
    <message>
        <source>no veins</source>
        <translation>sin nervios</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>atípica</translation>
    </message>
    <message>
        <source>fragmented</source>
        <translation>fragmentada</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>dudosa</translation>
    </message>
    <message>
        <source>odd orders</source>
        <translation>órdenes extraños</translation>
    </message>
    <message>
        <source>too coarse</source>
        <translation>poca resolución</translation>
    </message>
    <message>
        <source>no scale</source>
        <translation>sin escala</translation>
    </message>
    <message>
        <source>The folder %1, or one inside it, cannot be read: %2.</source>
        <translation>No se puede leer la carpeta %1, o una de sus subcarpetas: %2.</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder.</source>
        <translation>%1: no existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>There are no TIFF, PNG, JPEG, WebP, HEIC, BMP or JPEG 2000 images there.</source>
        <translation>Ahí no hay imágenes TIFF, PNG, JPEG, WebP, HEIC, BMP ni JPEG 2000.</translation>
    </message>
    <message>
        <source>Both %1 and %2 are named after %3. Remove one of them.</source>
        <translation>Tanto %1 como %2 llevan el nombre de %3. Quite uno de los dos.</translation>
    </message>
    <message>
        <source>%1 could belong to %2 or to %3. Give it the image&apos;s whole name, such as %2.png.</source>
        <translation>%1 podría corresponder a %2 o a %3. Póngale el nombre completo de la imagen, como %2.png.</translation>
    </message>
    <message>
        <source>%1 holds the images themselves. Keep labels and tracings in a folder of their own.</source>
        <translation>%1 contiene las propias imágenes. Guarde las marcas y los calcos en una carpeta aparte.</translation>
    </message>
    <message>
        <source>%1 has a tracing but no region mask. If all of it was traced, give it a white one.</source>
        <translation>%1 tiene calco, pero no máscara de región. Si se calcó entera, dele una máscara blanca.</translation>
    </message>
    <message>
        <source>%1 is one of the shards. Merge them into another folder.</source>
        <translation>%1 es una de las partes. Únalas en otra carpeta.</translation>
    </message>
    <message>
        <source>%1 holds no results that can be merged. Run that shard, or copy its folder whole, with the hidden .nervure in it.</source>
        <translation>%1 no contiene resultados que se puedan unir. Ejecute esa parte, o copie su carpeta entera, con la carpeta oculta .nervure.</translation>
    </message>
    <message>
        <source>The run in %1 has not finished. Run it again, and it will carry on.</source>
        <translation>La ejecución de %1 no ha terminado. Vuelva a iniciarla y continuará.</translation>
    </message>
    <message>
        <source>%1 and %2 were made with different recipes or versions. Run them again with the same one.</source>
        <translation>%1 y %2 se hicieron con recetas o versiones distintas. Vuelva a ejecutarlas con la misma.</translation>
    </message>
    <message>
        <source>%1 and %2 are not shards of one run: their images or their numbers of shards differ.</source>
        <translation>%1 y %2 no son partes de una misma ejecución: difieren sus imágenes o su número de partes.</translation>
    </message>
    <message>
        <source>%1 and %2 are the same shard.</source>
        <translation>%1 y %2 son la misma parte.</translation>
    </message>
    <message>
        <source>Shard %1/%2 is missing. There are %3 of the %2.</source>
        <translation>Falta la parte %1/%2. Hay %3 de las %2.</translation>
    </message>
    <message>
        <source>%1 is missing or has changed. Run its shard again.</source>
        <translation>%1 falta o ha cambiado. Vuelva a ejecutar su parte.</translation>
    </message>
    <message>
        <source>Two inputs are both called %1, so their results would overwrite each other. Give the folder that holds them both, or rename one.</source>
        <translation>Dos entradas se llaman %1, así que sus resultados se sobrescribirían. Indique la carpeta que contiene ambas, o renombre una.</translation>
    </message>
    <message>
        <source>%1 already holds %2, which Nervure did not write. Choose an empty folder.</source>
        <translation>%1 ya contiene %2, que no escribió Nervure. Elija una carpeta vacía.</translation>
    </message>
    <message>
        <source>Another run is writing to %1. Wait for it to end, or choose another folder.</source>
        <translation>Otra ejecución está escribiendo en %1. Espere a que termine o elija otra carpeta.</translation>
    </message>
    <message>
        <source>%1 cannot be written under that name. Give the image a shorter or plainer one.</source>
        <translation>No se puede escribir %1 con ese nombre. Póngale a la imagen uno más corto o más sencillo.</translation>
    </message>
    <message>
        <source>Every image failed, so the earlier results have been left as they were. %1</source>
        <translation>Fallaron todas las imágenes, así que los resultados anteriores se han dejado como estaban. %1</translation>
    </message>
    <message>
        <source>The record of results in %1 is damaged. If you delete that folder, the images will be done again, without the verdicts and corrections of their review.</source>
        <translation>El registro de resultados de %1 está dañado. Si elimina esa carpeta, las imágenes se procesarán de nuevo, sin las decisiones ni las correcciones de su revisión.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a source of scale.</source>
        <translation>«%1» no es un origen de escala.</translation>
    </message>
    <message>
        <source>%1 is damaged, and has been left as it is. Restore it from a backup.</source>
        <translation>%1 está dañado y se ha dejado como estaba. Restáurelo desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 is not a Nervure project.</source>
        <translation>%1 no es un proyecto de Nervure.</translation>
    </message>
    <message>
        <source>%1 could not be saved: the disk is full.</source>
        <translation>No se pudo guardar %1: el disco está lleno.</translation>
    </message>
    <message>
        <source>%1 could not be read or saved: the disk is full, faulty or disconnected.</source>
        <translation>No se pudo leer o guardar %1: el disco está lleno, averiado o desconectado.</translation>
    </message>
    <message>
        <source>%1 is in a read-only place, or you do not have permission to change it.</source>
        <translation>%1 está en una ubicación de solo lectura, o usted no tiene permiso para modificarlo.</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>Otro programa está usando %1.</translation>
    </message>
    <message>
        <source>%1 could not be used: %2.</source>
        <translation>No se pudo usar %1: %2.</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation>%1: no existe ese archivo.</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 no es un archivo.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that you have permission to read it.</source>
        <translation>No se puede abrir %1. Compruebe que tiene permiso para leerlo.</translation>
    </message>
    <message>
        <source>%1 could not be read from the disk.</source>
        <translation>No se pudo leer %1 del disco.</translation>
    </message>
    <message>
        <source>%1 was not written: the disk is full.</source>
        <translation>No se escribió %1: el disco está lleno.</translation>
    </message>
    <message>
        <source>%1 was not written: the folder is read-only. Choose another one.</source>
        <translation>No se escribió %1: la carpeta es de solo lectura. Elija otra.</translation>
    </message>
    <message>
        <source>%1 was not written: %2.</source>
        <translation>No se escribió %1: %2.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and inputs are never overwritten. Choose another place.</source>
        <translation>%1 es una de las entradas, y las entradas nunca se sobrescriben. Elija otra ubicación.</translation>
    </message>
    <message>
        <source>%1 was not written: it is a folder or a device, not a file.</source>
        <translation>No se escribió %1: es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>%1 is %2 x %3 pixels, which is more than the limit of 1,000 megapixels. Crop it or scan it at a lower resolution.</source>
        <translation>%1 mide %2 x %3 píxeles, más que el límite de 1000 megapíxeles. Recorte la imagen o escanéela con menor resolución.</translation>
    </message>
    <message>
        <source>%1 is empty (0 bytes). Copy or save it again from the original.</source>
        <translation>%1 está vacío (0 bytes). Vuelva a copiarlo o guardarlo desde el original.</translation>
    </message>
    <message>
        <source>%1 is not a TIFF, PNG, JPEG, WebP, HEIC, BMP or JPEG 2000 image.</source>
        <translation>%1 no es una imagen TIFF, PNG, JPEG, WebP, HEIC, BMP ni JPEG 2000.</translation>
    </message>
    <message>
        <source>%1 has %2 channels. Save it as a grey or RGB image.</source>
        <translation>%1 tiene %2 canales. Guárdelo como imagen en grises o RGB.</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Copy or save it again from the original.</source>
        <translation>%1 está incompleto o dañado. Vuelva a copiarlo o guardarlo desde el original.</translation>
    </message>
    <message>
        <source>%1 uses a compression or layout that Nervure cannot read. Save it as a plain 8-bit or 16-bit TIFF, or as a PNG.</source>
        <translation>%1 usa una compresión o una estructura que Nervure no puede leer. Guárdelo como TIFF simple de 8 o 16 bits, o como PNG.</translation>
    </message>
    <message>
        <source>The image could not be encoded: %1</source>
        <translation>No se pudo codificar la imagen: %1</translation>
    </message>
    <message>
        <source>The name of an animation must end in .gif or .webp, and %1 does not.</source>
        <translation>El nombre de una animación debe terminar en .gif o .webp, y %1 no termina así.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Nervure, in format %2. This one reads up to format %3. Update Nervure to open it.</source>
        <translation>%1 se guardó con un Nervure más reciente, en el formato %2. Este lee hasta el formato %3. Actualice Nervure para abrirlo.</translation>
    </message>
    <message>
        <source>%1 is damaged: &quot;%2&quot; is missing or wrong.</source>
        <translation>%1 está dañado: «%2» falta o es incorrecto.</translation>
    </message>
    <message>
        <source>%1 is damaged or is not a JSON file: %2 at line %3.</source>
        <translation>%1 está dañado o no es un archivo JSON: %2 en la línea %3.</translation>
    </message>
    <message>
        <source>%1 is over 64 MB, so it is not a model or a recipe.</source>
        <translation>%1 supera los 64 MB, así que no es un modelo ni una receta.</translation>
    </message>
    <message>
        <source>%1 has a wrong setting. %2</source>
        <translation>%1 tiene un ajuste incorrecto. %2</translation>
    </message>
    <message>
        <source>The page could not be drawn: %1</source>
        <translation>No se pudo dibujar la página: %1</translation>
    </message>
    <message>
        <source>%1 is %2 x %3 pixels, but its image is %4 x %5. They must be the same size.</source>
        <translation>%1 mide %2 x %3 píxeles, pero su imagen mide %4 x %5. Deben tener el mismo tamaño.</translation>
    </message>
    <message>
        <source>%1 has more than two shades, so it is not a mask. Save the drawing alone, in one colour on a plain or transparent ground.</source>
        <translation>%1 tiene más de dos tonos, así que no es una máscara. Guarde solo el dibujo, en un color sobre fondo liso o transparente.</translation>
    </message>
    <message>
        <source>%1 is not a Nervure model.</source>
        <translation>%1 no es un modelo de Nervure.</translation>
    </message>
    <message>
        <source>%1 is not a Nervure recipe.</source>
        <translation>%1 no es una receta de Nervure.</translation>
    </message>
    <message>
        <source>%1 has a field &quot;%2&quot; that recipes do not have.</source>
        <translation>%1 tiene un campo «%2» que no existe en las recetas.</translation>
    </message>
    <message>
        <source>A column needs a name.</source>
        <translation>La columna necesita un nombre.</translation>
    </message>
    <message>
        <source>The tables already have a column called %1. Choose another name.</source>
        <translation>Las tablas ya tienen una columna llamada %1. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>A trait&apos;s name, and the sentences that say what it means.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The names of two files.</extracomment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>The image library did not start: %1</source>
        <translation>La biblioteca de imágenes no se inició: %1</translation>
    </message>
    <message>
        <source>No leaf was found in %1. Leaves must stand out from a plain background, or fill the frame.</source>
        <translation>No se encontró ninguna hoja en %1. Las hojas deben destacar sobre un fondo liso o llenar el encuadre.</translation>
    </message>
    <message>
        <source>Every image is all leaf</source>
        <translation>Cada imagen es toda hoja</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>The colour channel whose edges the ants see.</source>
        <translation>El canal de color cuyos bordes ven las hormigas.</translation>
    </message>
    <message>
        <source>Ants (0: by area)</source>
        <translation>Hormigas (0: por área)</translation>
    </message>
    <message>
        <source>How many ants walk on each image. With 0, the number follows the leaves&apos; area.</source>
        <translation>Cuántas hormigas recorren cada imagen. Con 0, el número depende del área de las hojas.</translation>
    </message>
    <message>
        <source>Ants per megapixel</source>
        <translation>Hormigas por Mpx</translation>
    </message>
    <message>
        <source>How many ants each million pixels of leaf get, when the number follows the area.</source>
        <translation>Cuántas hormigas recibe cada millón de píxeles de hoja, cuando el número depende del área.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>How many moves each ant makes.</source>
        <translation>Cuántos movimientos hace cada hormiga.</translation>
    </message>
    <message>
        <source>Smoothing (px)</source>
        <translation>Suavizado (px)</translation>
    </message>
    <message>
        <source>Blurs the image before its edges are taken, so that grain does not lead ants astray. The paper has none.</source>
        <translation>Desenfoca la imagen antes de obtener sus bordes, para que el grano no desvíe a las hormigas. El artículo no lo usa.</translation>
    </message>
    <message>
        <source>Pheromone weight (alpha)</source>
        <translation>Peso feromona (alfa)</translation>
    </message>
    <message>
        <source>How strongly ants follow each other. Near 1, they all crowd onto a few strong edges.</source>
        <translation>Cuánto se siguen las hormigas entre sí. Cerca de 1, todas se agolpan en unos pocos bordes intensos.</translation>
    </message>
    <message>
        <source>Edge weight (beta)</source>
        <translation>Peso borde (beta)</translation>
    </message>
    <message>
        <source>How strongly ants prefer the strongest edge next to them.</source>
        <translation>Cuánto prefieren las hormigas el borde más intenso que tienen al lado.</translation>
    </message>
    <message>
        <source>Evaporation (rho)</source>
        <translation>Evaporación (rho)</translation>
    </message>
    <message>
        <source>The share of the pheromone that evaporates at each step.</source>
        <translation>La fracción de feromona que se evapora en cada paso.</translation>
    </message>
    <message>
        <source>Deposit (delta)</source>
        <translation>Depósito (delta)</translation>
    </message>
    <message>
        <source>How much pheromone an ant leaves on a pixel of average edge strength.</source>
        <translation>Cuánta feromona deja una hormiga en un píxel con intensidad de borde media.</translation>
    </message>
    <message>
        <source>Starting pheromone</source>
        <translation>Feromona inicial</translation>
    </message>
    <message>
        <source>How much lies on every pixel at the start.</source>
        <translation>Cuánta hay en cada píxel al principio.</translation>
    </message>
    <message>
        <source>Memory (px)</source>
        <translation>Memoria (px)</translation>
    </message>
    <message>
        <source>An ant will not step on this many pixels that it has just visited.</source>
        <translation>Cuántos de los últimos píxeles visitados evita volver a pisar una hormiga.</translation>
    </message>
    <message>
        <source>Dead band (px)</source>
        <translation>Franja vedada (px)</translation>
    </message>
    <message>
        <source>Ants keep this far from the margin, whose edge is stronger than any vein&apos;s.</source>
        <translation>Las hormigas guardan esta distancia al margen, cuyo borde es más intenso que el de cualquier nervio.</translation>
    </message>
    <message>
        <source>Threshold (% of most)</source>
        <translation>Umbral (% del máx.)</translation>
    </message>
    <message>
        <source>A pixel is vein if it has at least this share of the most pheromone on any pixel.</source>
        <translation>Un píxel es nervio si tiene al menos esta fracción de la feromona del píxel que más tiene.</translation>
    </message>
    <message>
        <source>Closing (px)</source>
        <translation>Cierre (px)</translation>
    </message>
    <message>
        <source>Ants walk along both edges of a vein. This fills in veins up to twice as wide.</source>
        <translation>Las hormigas recorren los dos bordes de un nervio. Esto rellena los nervios de hasta el doble de este grosor.</translation>
    </message>
    <message>
        <source>Remove specks (px)</source>
        <translation>Quitar motas (px)</translation>
    </message>
    <message>
        <source>Removes separate pieces with fewer pixels than this. 0 keeps them all, as the paper does.</source>
        <translation>Quita los fragmentos sueltos con menos píxeles que este valor. Con 0 se conservan todos, como en el artículo.</translation>
    </message>
    <message>
        <source>No leaf is wider than the dead band, which takes %1 pixels from each side. Make it narrower.</source>
        <translation>Ninguna hoja es más ancha que la franja vedada, que ocupa %1 píxeles de cada lado. Redúzcala.</translation>
    </message>
    <message>
        <source>The leaves are blank, so the ants have no edges to follow.</source>
        <translation>Las hojas son lisas, así que las hormigas no tienen bordes que seguir.</translation>
    </message>
    <message>
        <source>Best contrast</source>
        <translation>Mejor contraste</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red less green</source>
        <translation>Rojo menos verde</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuros</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claros</translation>
    </message>
    <message>
        <source>The image has more than two shades, so it is not a mask of veins. Save the veins alone, in one colour on a plain ground.</source>
        <translation>La imagen tiene más de dos tonos, así que no es una máscara de nervios. Guarde solo los nervios, en un color sobre fondo liso.</translation>
    </message>
    <message>
        <source>The image is smaller than the filter, which is %1 pixels wide. Use a smaller scale.</source>
        <translation>La imagen es más pequeña que el filtro, que mide %1 píxeles de ancho. Use una escala menor.</translation>
    </message>
    <message>
        <source>No ridge that is long enough reaches the high threshold: the image is blank, or the thresholds are too high.</source>
        <translation>Ninguna cresta lo bastante larga alcanza el umbral alto: la imagen es lisa o los umbrales son demasiado altos.</translation>
    </message>
    <message>
        <source>Ridges</source>
        <translation>Crestas</translation>
    </message>
    <message>
        <source>Step edges (plain Canny)</source>
        <translation>Bordes (Canny simple)</translation>
    </message>
    <message>
        <source>Filled veins</source>
        <translation>Nervios rellenos</translation>
    </message>
    <message>
        <source>Centrelines</source>
        <translation>Líneas centrales</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Step edges are the two sides of a vein, as the plain Canny detector finds them. They are here for comparison.</source>
        <translation>Los bordes son los dos lados de un nervio, tal como los halla el detector de Canny simple. Se incluyen para comparar.</translation>
    </message>
    <message>
        <source>The colour channel in which to look for veins.</source>
        <translation>El canal de color en el que se buscan los nervios.</translation>
    </message>
    <message>
        <source>Veins are</source>
        <translation>Los nervios son</translation>
    </message>
    <message>
        <source>Whether veins are darker or lighter than their surroundings, in that channel.</source>
        <translation>Si los nervios son más oscuros o más claros que su entorno, en ese canal.</translation>
    </message>
    <message>
        <source>Scale (sigma, px)</source>
        <translation>Escala (sigma, px)</translation>
    </message>
    <message>
        <source>The size of the finest filter: about a third of the width of the thinnest veins that you want.</source>
        <translation>El tamaño del filtro más fino: cerca de un tercio del grosor de los nervios más finos que le interesen.</translation>
    </message>
    <message>
        <source>Number of scales</source>
        <translation>Número de escalas</translation>
    </message>
    <message>
        <source>Each further scale is twice the last, and finds wider veins. 1 is the published method.</source>
        <translation>Cada escala adicional duplica la anterior y detecta nervios más gruesos. 1 es el método publicado.</translation>
    </message>
    <message>
        <source>Up-interpolate twofold</source>
        <translation>Interpolar al doble</translation>
    </message>
    <message>
        <source>Places veins of one or two pixels better, and takes over four times as long.</source>
        <translation>Sitúa mejor los nervios de uno o dos píxeles, y tarda más del cuádruple.</translation>
    </message>
    <message>
        <source>Automatic thresholds</source>
        <translation>Umbrales automáticos</translation>
    </message>
    <message>
        <source>Set both thresholds for each image, above its noise and its texture.</source>
        <translation>Fijar ambos umbrales para cada imagen, por encima de su ruido y su textura.</translation>
    </message>
    <message>
        <source>Low threshold (× noise)</source>
        <translation>Umbral bajo (× ruido)</translation>
    </message>
    <message>
        <source>A vein is followed for as long as it stands this far above the noise. Setting it turns automatic thresholds off.</source>
        <translation>Un nervio se sigue mientras supere el ruido en esta medida. Al fijarlo se desactivan los umbrales automáticos.</translation>
    </message>
    <message>
        <source>High threshold (× noise)</source>
        <translation>Umbral alto (× ruido)</translation>
    </message>
    <message>
        <source>A vein is kept only if it stands this far above the noise somewhere. Setting it turns automatic thresholds off.</source>
        <translation>Un nervio solo se conserva si en algún punto supera el ruido en esta medida. Al fijarlo se desactivan los umbrales automáticos.</translation>
    </message>
    <message>
        <source>Join junctions</source>
        <translation>Completar uniones</translation>
    </message>
    <message>
        <source>Carry a vein that stops just short of another on to meet it.</source>
        <translation>Prolongar un nervio que se detiene justo antes de otro hasta que lo alcance.</translation>
    </message>
    <message>
        <source>Shortest piece (px)</source>
        <translation>Tramo mínimo (px)</translation>
    </message>
    <message>
        <source>Separate pieces shorter than this are left out.</source>
        <translation>Se omiten los fragmentos sueltos más cortos que este valor.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Veins at their measured widths, or lines one pixel wide.</source>
        <translation>Nervios con su grosor medido, o líneas de un píxel de grosor.</translation>
    </message>
    <message>
        <source>The low threshold (%1) is above the high one (%2). Lower it, or raise the high one.</source>
        <translation>El umbral bajo (%1) supera al alto (%2). Bájelo, o suba el alto.</translation>
    </message>
    <message>
        <source>The pixel&apos;s grey level, from 0 (black) to 255 (white).</source>
        <translation>El nivel de gris del píxel, de 0 (negro) a 255 (blanco).</translation>
    </message>
    <message>
        <source>Edge strength</source>
        <translation>Intensidad de borde</translation>
    </message>
    <message>
        <source>The Sobel gradient, in grey levels per pixel.</source>
        <translation>El gradiente de Sobel, en niveles de gris por píxel.</translation>
    </message>
    <message>
        <source>Local mean</source>
        <translation>Media local</translation>
    </message>
    <message>
        <source>The mean grey level of the 7 x 7 pixels around it.</source>
        <translation>El nivel de gris medio de los 7 x 7 píxeles que lo rodean.</translation>
    </message>
    <message>
        <source>Above local</source>
        <translation>Sobre la media local</translation>
    </message>
    <message>
        <source>The grey level less the local mean.</source>
        <translation>El nivel de gris menos la media local.</translation>
    </message>
    <message>
        <source>Above leaf</source>
        <translation>Sobre la hoja</translation>
    </message>
    <message>
        <source>The grey level less the mean of the whole leaf.</source>
        <translation>El nivel de gris menos la media de toda la hoja.</translation>
    </message>
    <message>
        <source>Across difference</source>
        <translation>Dif. transversal</translation>
    </message>
    <message>
        <source>How much the two points 5 pixels to either side of the vein differ, in grey levels.</source>
        <translation>Cuánto difieren, en niveles de gris, los dos puntos situados a 5 píxeles a cada lado del nervio.</translation>
    </message>
    <message>
        <source>Along difference</source>
        <translation>Dif. longitudinal</translation>
    </message>
    <message>
        <source>How much the two points 5 pixels up and down the vein differ, in grey levels.</source>
        <translation>Cuánto difieren, en niveles de gris, los dos puntos situados a 5 píxeles en cada sentido a lo largo del nervio.</translation>
    </message>
    <message>
        <source>Above sides</source>
        <translation>Sobre los lados</translation>
    </message>
    <message>
        <source>The grey level less the mean of the two points to either side of the vein.</source>
        <translation>El nivel de gris menos la media de los dos puntos a cada lado del nervio.</translation>
    </message>
    <message>
        <source>Above along</source>
        <translation>Sobre el eje</translation>
    </message>
    <message>
        <source>The grey level less the mean of the two points up and down the vein.</source>
        <translation>El nivel de gris menos la media de los dos puntos a lo largo del nervio.</translation>
    </message>
    <message>
        <source>As published (Cope et al. 2010)</source>
        <translation>Publicadas (Cope et al. 2010)</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Ponderadas</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Weighted rules give each pixel a probability, and are much the more accurate. The other mode is the paper&apos;s method.</source>
        <translation>Las reglas ponderadas dan a cada píxel una probabilidad y son mucho más exactas. El otro modo es el método del artículo.</translation>
    </message>
    <message>
        <source>k (how broad rules are)</source>
        <translation>k (generalidad)</translation>
    </message>
    <message>
        <source>A small k follows your labels closely, with narrow rules. A large k makes broad rules, which generalise and smooth over detail.</source>
        <translation>Un k pequeño se ciñe a sus marcas, con reglas estrechas. Un k grande produce reglas amplias, que generalizan y suavizan los detalles.</translation>
    </message>
    <message>
        <source>Stopping fitness</source>
        <translation>Aptitud de parada</translation>
    </message>
    <message>
        <source>Training ends when no new rule is fitter than this. Lower it to find more veins, or raise it for fewer false ones.</source>
        <translation>El entrenamiento termina cuando ninguna regla nueva supera esta aptitud. Bájela para detectar más nervios, o súbala para tener menos nervios falsos.</translation>
    </message>
    <message>
        <source>Starting width</source>
        <translation>Amplitud inicial</translation>
    </message>
    <message>
        <source>How much of each feature&apos;s range a new rule covers before it evolves.</source>
        <translation>Qué parte del rango de cada característica abarca una regla nueva antes de evolucionar.</translation>
    </message>
    <message>
        <source>Vein share</source>
        <translation>Fracción de nervio</translation>
    </message>
    <message>
        <source>The share of a leaf that is taken to be vein. Labels are weighted to match it, so it does not matter how much of each kind you paint.</source>
        <translation>La fracción de la hoja que se supone que es nervio. Las marcas se ponderan según ella, así que no importa cuánto pinte de cada tipo.</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>How many candidate rules compete at a time.</source>
        <translation>Cuántas reglas candidatas compiten a la vez.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source>How long each rule evolves.</source>
        <translation>Cuánto tiempo evoluciona cada regla.</translation>
    </message>
    <message>
        <source>Mutation chance</source>
        <translation>Prob. de mutación</translation>
    </message>
    <message>
        <source>The chance that each bound of a rule moves in a generation.</source>
        <translation>La probabilidad de que cada límite de una regla se mueva en una generación.</translation>
    </message>
    <message>
        <source>Mutation step</source>
        <translation>Paso de mutación</translation>
    </message>
    <message>
        <source>The furthest that a bound moves, as a share of its feature&apos;s range.</source>
        <translation>Lo máximo que se mueve un límite, como fracción del rango de su característica.</translation>
    </message>
    <message>
        <source>Most rules</source>
        <translation>Máximo de reglas</translation>
    </message>
    <message>
        <source>Training ends after this many rules at the latest.</source>
        <translation>El entrenamiento termina, a más tardar, al llegar a este número de reglas.</translation>
    </message>
    <message>
        <source>Remove redundant rules</source>
        <translation>Quitar reglas redundantes</translation>
    </message>
    <message>
        <source>After training, drop rules that add more false pixels than they are worth.</source>
        <translation>Tras entrenar, descartar las reglas que añaden más píxeles falsos de lo que compensan.</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Luminosidad</translation>
    </message>
    <message>
        <source>Vein contrast</source>
        <translation>Contraste del nervio</translation>
    </message>
    <message>
        <source>Redness</source>
        <translation>Tono rojo</translation>
    </message>
    <message>
        <source>Blueness</source>
        <translation>Tono azul</translation>
    </message>
    <message>
        <source>Any colour</source>
        <translation>Cualquier color</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Veins so far</source>
        <translation>Nervios ya detectados</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>cresta</translation>
    </message>
    <message>
        <source>no valley</source>
        <translation>sin valle</translation>
    </message>
    <message>
        <source>ridge or valley</source>
        <translation>cresta o valle</translation>
    </message>
    <message>
        <source>long ridge</source>
        <translation>cresta larga</translation>
    </message>
    <message>
        <source>no long valley</source>
        <translation>sin valle largo</translation>
    </message>
    <message>
        <source>line</source>
        <translation>línea</translation>
    </message>
    <message>
        <source>line against its surroundings</source>
        <translation>línea frente a su entorno</translation>
    </message>
    <message>
        <source>line on both sides</source>
        <translation>línea a ambos lados</translation>
    </message>
    <message>
        <source>line on one side</source>
        <translation>línea a un lado</translation>
    </message>
    <message>
        <source>middle of a line</source>
        <translation>centro de una línea</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>Threshold (%)</source>
        <translation>Umbral (%)</translation>
    </message>
    <message>
        <source>A pixel is vein if its probability is above this. Training puts its own choice at 50. Lower it to find fainter veins.</source>
        <translation>Un píxel es nervio si su probabilidad supera este valor. El entrenamiento sitúa su propia elección en 50. Bájelo para detectar nervios más tenues.</translation>
    </message>
    <message>
        <source>Remove specks (evidence)</source>
        <translation>Quitar motas (evidencia)</translation>
    </message>
    <message>
        <source>Removes separate pieces that are small or doubtful. At 250, a piece needs about 100 sure pixels, or many more doubtful ones. 0 keeps them all.</source>
        <translation>Quita los fragmentos sueltos pequeños o dudosos. Con 250, un fragmento necesita unos 100 píxeles seguros, o muchos más dudosos. Con 0 se conservan todos.</translation>
    </message>
    <message>
        <source>Fill pinholes (px)</source>
        <translation>Tapar agujeros (px)</translation>
    </message>
    <message>
        <source>Fills holes in the veins that have fewer pixels than this.</source>
        <translation>Rellena los agujeros de los nervios con menos píxeles que este valor.</translation>
    </message>
    <message>
        <source>Let ants close gaps</source>
        <translation>Cerrar huecos con hormigas</translation>
    </message>
    <message>
        <source>Ants set out from the loose ends, and join those that the probability leads to another vein.</source>
        <translation>Las hormigas parten de los extremos sueltos y unen aquellos que la probabilidad conduce a otro nervio.</translation>
    </message>
    <message>
        <source>Follow main veins as they fade</source>
        <translation>Seguir nervios principales tenues</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasadas</translation>
    </message>
    <message>
        <source>Each pass sees the veins that the one before found, and so can close gaps and drop specks.</source>
        <translation>Cada pasada ve los nervios que detectó la anterior, y así puede cerrar huecos y descartar motas.</translation>
    </message>
    <message>
        <source>Rules (0: by labels)</source>
        <translation>Reglas (0: por marcas)</translation>
    </message>
    <message>
        <source>In each pass, each half of the labels evolves this many rules. With 0, strokes get 50 and tracings 200.</source>
        <translation>En cada pasada, cada mitad de las marcas hace evolucionar este número de reglas. Con 0, son 50 para trazos y 200 para calcos.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>The share of the remaining error that each rule corrects.</source>
        <translation>La fracción del error restante que corrige cada regla.</translation>
    </message>
    <message>
        <source>Enlarge (0: as needed)</source>
        <translation>Ampliar (0: auto)</translation>
    </message>
    <message>
        <source>Start from the automatic result</source>
        <translation>Partir del resultado automático</translation>
    </message>
    <message>
        <source>Your labels correct the automatic result. Without this, they are all that training knows.</source>
        <translation>Sus marcas corrigen el resultado automático. Sin esto, son lo único que conoce el entrenamiento.</translation>
    </message>
    <message>
        <source>Order 1</source>
        <translation>Orden 1</translation>
    </message>
    <message>
        <source>Order 2</source>
        <translation>Orden 2</translation>
    </message>
    <message>
        <source>Order 3</source>
        <translation>Orden 3</translation>
    </message>
    <message>
        <source>Higher orders</source>
        <translation>Órdenes superiores</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Clase gruesa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Clase media</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Clase fina</translation>
    </message>
    <message>
        <source>There is no leaf in which to look for veins.</source>
        <translation>No hay ninguna hoja en la que buscar nervios.</translation>
    </message>
    <message>
        <source>No pixel was taken for vein.</source>
        <translation>Ningún píxel se tomó por nervio.</translation>
    </message>
    <message>
        <source>Only specks were found, and clean-up removed them.</source>
        <translation>Solo se encontraron motas, y la limpieza las quitó.</translation>
    </message>
    <message>
        <source>Close gaps (px)</source>
        <translation>Cerrar huecos (px)</translation>
    </message>
    <message>
        <source>Joins vein pixels across gaps of up to twice this many pixels. 0 joins none.</source>
        <translation>Une píxeles de nervio a través de huecos de hasta el doble de este número de píxeles. Con 0 no une ninguno.</translation>
    </message>
    <message>
        <source>Removes separate pieces with fewer pixels than this. 0 keeps them all.</source>
        <translation>Quita los fragmentos sueltos con menos píxeles que este valor. Con 0 se conservan todos.</translation>
    </message>
    <message>
        <source>Accuracy is measured on labels that training does not see. Paint strokes of both kinds in several parts of a leaf.</source>
        <translation>La exactitud se mide con marcas que el entrenamiento no ve. Pinte trazos de ambos tipos en varias zonas de una hoja.</translation>
    </message>
    <message>
        <source>Accuracy is measured on labels that training does not see. Paint at least two separate strokes of each kind, or label a second image.</source>
        <translation>La exactitud se mide con marcas que el entrenamiento no ve. Pinte al menos dos trazos separados de cada tipo, o marque una segunda imagen.</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Major veins</source>
        <translation>Nervios principales</translation>
    </message>
    <message>
        <source>Insect wing</source>
        <translation>Ala de insecto</translation>
    </message>
    <message>
        <source>At the model&apos;s scale the image would have %1 megapixels, and the limit is %2. Check its scale, or train a model on images like it.</source>
        <translation>A la escala del modelo, la imagen tendría %1 megapíxeles, y el límite es %2. Compruebe su escala, o entrene un modelo con imágenes similares.</translation>
    </message>
    <message>
        <source>This image has %1 micrometres per pixel, and the model&apos;s images had %2. It must be from %3 times finer to %4 times coarser. Check both scales.</source>
        <translation>Esta imagen tiene %1 micrómetros por píxel, y las del modelo tenían %2. Su resolución debe ser entre %3 veces mayor y %4 veces menor. Compruebe ambas escalas.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Evolved rules</source>
        <translation>Reglas evolutivas</translation>
    </message>
    <message>
        <source>Ridge-Canny</source>
        <translation>Ridge-Canny</translation>
    </message>
    <message>
        <source>Ant colony</source>
        <translation>Colonia de hormigas</translation>
    </message>
    <message>
        <source>Leaves only</source>
        <translation>Solo hojas</translation>
    </message>
    <message>
        <source>The image is a mask</source>
        <translation>La imagen es una máscara</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>TIFF</source>
        <translation>TIFF</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>How veins are found. Evolved rules give the automatic result until there is a model.</source>
        <translation>Cómo se detectan los nervios. «Reglas evolutivas» da el resultado automático hasta que haya un modelo.</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semilla aleatoria</translation>
    </message>
    <message>
        <source>The same seed, labels and settings always give the same result.</source>
        <translation>La misma semilla, con las mismas marcas y ajustes, da siempre el mismo resultado.</translation>
    </message>
    <message>
        <source>Keep orders 1 and 2 only</source>
        <translation>Conservar solo órdenes 1 y 2</translation>
    </message>
    <message>
        <source>The mask holds only the primaries and secondaries, redrawn whole. With no base, it holds the wide and medium veins.</source>
        <translation>La máscara contiene solo los primarios y los secundarios, redibujados enteros. Sin base, contiene los nervios de las clases gruesa y media.</translation>
    </message>
    <message>
        <source>Mask format</source>
        <translation>Formato de máscara</translation>
    </message>
    <message>
        <source>Both are lossless. ImageJ reads the scale only from TIFF.</source>
        <translation>Ninguno tiene pérdidas. ImageJ solo lee la escala de los TIFF.</translation>
    </message>
    <message>
        <source>Probability maps too</source>
        <translation>Mapas de probabilidad</translation>
    </message>
    <message>
        <source>Also write each pixel&apos;s probability of being vein, from 0 to 255. Weighted rules and the automatic method have one.</source>
        <translation>Escribir también la probabilidad de que cada píxel sea nervio, de 0 a 255. La dan las reglas ponderadas y el método automático.</translation>
    </message>
    <message>
        <source>Networks (GraphML)</source>
        <translation>Redes (GraphML)</translation>
    </message>
    <message>
        <source>Also write each image&apos;s veins as a graph, for networkx, igraph or Gephi.</source>
        <translation>Escribir también los nervios de cada imagen como un grafo, para networkx, igraph o Gephi.</translation>
    </message>
    <message>
        <source>Drawings (SVG)</source>
        <translation>Dibujos (SVG)</translation>
    </message>
    <message>
        <source>Also draw each image&apos;s veins with a layer for each order, for Inkscape or Illustrator.</source>
        <translation>Dibujar también los nervios de cada imagen con una capa por orden, para Inkscape o Illustrator.</translation>
    </message>
    <message>
        <source>A page for each leaf (PDF)</source>
        <translation>Una página por hoja (PDF)</translation>
    </message>
    <message>
        <source>Also write a page with the leaf, its veins, a scale bar and its traits.</source>
        <translation>Escribir también una página con la hoja, sus nervios, una barra de escala y sus rasgos.</translation>
    </message>
    <message>
        <source>Too few of the labels lie on a leaf, and only those count. Paint both veins and the blade between them, inside the leaf&apos;s outline.</source>
        <translation>Hay muy pocas marcas sobre una hoja, y solo esas cuentan. Pinte tanto los nervios como la lámina entre ellos, dentro del contorno de la hoja.</translation>
    </message>
    <message>
        <source>To correct the automatic result, paint along veins that it misses, and non-vein over any that it invents.</source>
        <translation>Para corregir el resultado automático, pinte a lo largo de los nervios que omite, y «No nervio» sobre los que inventa.</translation>
    </message>
    <message>
        <source>Paint a few strokes along veins, and a few non-vein strokes on the blade between them. Training needs at least %1 pixels of each.</source>
        <translation>Pinte algunos trazos a lo largo de los nervios, y algunos de no nervio en la lámina entre ellos. El entrenamiento necesita al menos %1 píxeles de cada tipo.</translation>
    </message>
    <message>
        <source>Paint a few strokes along veins, both thick and thin. Training needs at least %1 vein pixels.</source>
        <translation>Pinte algunos trazos a lo largo de nervios gruesos y finos. El entrenamiento necesita al menos %1 píxeles de nervio.</translation>
    </message>
    <message>
        <source>Paint a few non-vein strokes on the blade between the veins, and on any spots. Training needs at least %1 non-vein pixels.</source>
        <translation>Pinte algunos trazos de no nervio en la lámina entre los nervios, y en las manchas. El entrenamiento necesita al menos %1 píxeles de no nervio.</translation>
    </message>
    <message>
        <source>No rule reached the stopping fitness: the vein and non-vein labels look too much alike. Check that vein strokes stay on the veins, or lower k or the stopping fitness.</source>
        <translation>Ninguna regla alcanzó la aptitud de parada: las marcas de nervio y de no nervio se parecen demasiado. Compruebe que los trazos de nervio no se salgan de los nervios, o baje k o la aptitud de parada.</translation>
    </message>
    <message>
        <source>The labels lie on the very edge of the leaves. Paint further inside.</source>
        <translation>Las marcas están justo en el borde de las hojas. Pinte más adentro.</translation>
    </message>
    <message>
        <source>%1 is in a read-only place, so changes could not be saved there.</source>
        <translation>%1 está en una ubicación de solo lectura, así que no se podrían guardar cambios allí.</translation>
    </message>
    <message>
        <source>Nothing can be saved beside %1: the disk is full or read-only.</source>
        <translation>No se puede guardar nada junto a %1: el disco está lleno o es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 is already open in another window.</source>
        <translation>%1 ya está abierto en otra ventana.</translation>
    </message>
    <message>
        <source>%1 is open on the computer &quot;%2&quot;. If you are sure that it is not, delete %1.lock.</source>
        <translation>%1 está abierto en el equipo «%2». Si tiene la certeza de que no es así, elimine %1.lock.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted, or its drive is disconnected.</source>
        <translation>%1 se ha movido o eliminado, o su unidad está desconectada.</translation>
    </message>
    <message>
        <source>%1 was not added: the project already has the same picture, as %2.</source>
        <translation>No se añadió %1: el proyecto ya tiene la misma imagen, como %2.</translation>
    </message>
    <message>
        <source>%1 is missing from where it was. Its labels are safe. Use File &gt; Find missing images.</source>
        <translation>%1 ya no está donde estaba. Sus marcas están a salvo. Use Archivo &gt; Buscar imágenes perdidas.</translation>
    </message>
    <message>
        <source>%1 is no longer the picture that was added, so its labels would not fit it. Use File &gt; Find missing images to show where the original is, or add this file as a new image.</source>
        <translation>%1 ya no es la imagen que se añadió, así que sus marcas no encajarían. Use Archivo &gt; Buscar imágenes perdidas para indicar dónde está la original, o añada este archivo como imagen nueva.</translation>
    </message>
    <message>
        <source>The pasted cells need %1 of your own columns. Add columns first, or copy the image names and a heading with them.</source>
        <translation>Las celdas pegadas necesitan %1 de sus columnas propias. Añada columnas primero, o copie con ellas los nombres de las imágenes y un encabezado.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some cells in a spreadsheet first.</source>
        <translation>No hay nada que pegar. Copie primero algunas celdas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Several images are called %1. Give each its whole name, as the list shows it.</source>
        <translation>Varias imágenes se llaman %1. Indique el nombre completo de cada una, como aparece en la lista.</translation>
    </message>
    <message>
        <source>The pasted cells have two different rows for %1.</source>
        <translation>Las celdas pegadas tienen dos filas distintas para %1.</translation>
    </message>
    <message>
        <source>Measured area</source>
        <translation>Área medida</translation>
    </message>
    <message>
        <source>The blade, or its part in the region. Densities are per this area.</source>
        <translation>La lámina, o su parte dentro de la región. Las densidades se refieren a esta área.</translation>
    </message>
    <message>
        <source>Vein length</source>
        <translation>Longitud de nervios</translation>
    </message>
    <message>
        <source>Along smoothed centrelines. Gaps do not count.</source>
        <translation>A lo largo de las líneas centrales suavizadas. Los huecos no cuentan.</translation>
    </message>
    <message>
        <source>VLA</source>
        <translation>VLA</translation>
    </message>
    <message>
        <source>Vein length per area: that length over the measured area.</source>
        <translation>Longitud de nervios por área: esa longitud dividida por el área medida.</translation>
    </message>
    <message>
        <source>Length, order 1</source>
        <translation>Longitud, orden 1</translation>
    </message>
    <message>
        <source>Of the midvein and other primaries.</source>
        <translation>Del nervio medio y los demás primarios.</translation>
    </message>
    <message>
        <source>Length, order 2</source>
        <translation>Longitud, orden 2</translation>
    </message>
    <message>
        <source>Of the secondaries.</source>
        <translation>De los secundarios.</translation>
    </message>
    <message>
        <source>Length, order 3</source>
        <translation>Longitud, orden 3</translation>
    </message>
    <message>
        <source>Of the tertiaries.</source>
        <translation>De los terciarios.</translation>
    </message>
    <message>
        <source>Length, higher orders</source>
        <translation>Longitud, órdenes superiores</translation>
    </message>
    <message>
        <source>Of all finer veins.</source>
        <translation>De todos los nervios más finos.</translation>
    </message>
    <message>
        <source>Length, wide class</source>
        <translation>Longitud, clase gruesa</translation>
    </message>
    <message>
        <source>Of veins over 2.5 times the median width, where there are no orders.</source>
        <translation>De los nervios de más de 2,5 veces la mediana del grosor, cuando no hay órdenes.</translation>
    </message>
    <message>
        <source>Length, medium class</source>
        <translation>Longitud, clase media</translation>
    </message>
    <message>
        <source>Of veins of 1.5 to 2.5 times the median width, where there are no orders.</source>
        <translation>De los nervios de 1,5 a 2,5 veces la mediana del grosor, cuando no hay órdenes.</translation>
    </message>
    <message>
        <source>Length, fine class</source>
        <translation>Longitud, clase fina</translation>
    </message>
    <message>
        <source>Of veins under 1.5 times the median width, where there are no orders.</source>
        <translation>De los nervios de menos de 1,5 veces la mediana del grosor, cuando no hay órdenes.</translation>
    </message>
    <message>
        <source>VLA, order 1</source>
        <translation>VLA, orden 1</translation>
    </message>
    <message>
        <source>That length over the measured area.</source>
        <translation>Esa longitud dividida por el área medida.</translation>
    </message>
    <message>
        <source>VLA, order 2</source>
        <translation>VLA, orden 2</translation>
    </message>
    <message>
        <source>VLA, order 3</source>
        <translation>VLA, orden 3</translation>
    </message>
    <message>
        <source>VLA, higher orders</source>
        <translation>VLA, órdenes superiores</translation>
    </message>
    <message>
        <source>VLA, wide class</source>
        <translation>VLA, clase gruesa</translation>
    </message>
    <message>
        <source>VLA, medium class</source>
        <translation>VLA, clase media</translation>
    </message>
    <message>
        <source>VLA, fine class</source>
        <translation>VLA, clase fina</translation>
    </message>
    <message>
        <source>Vein area fraction</source>
        <translation>Fracción de área de nervios</translation>
    </message>
    <message>
        <source>The share of the measured area that is vein.</source>
        <translation>La fracción del área medida que es nervio.</translation>
    </message>
    <message>
        <source>Mean vein width</source>
        <translation>Grosor medio de nervios</translation>
    </message>
    <message>
        <source>Across the vein in the image, with each vein counted by its length.</source>
        <translation>Medido sobre el nervio en la imagen, con cada nervio ponderado por su longitud.</translation>
    </message>
    <message>
        <source>Median vein width</source>
        <translation>Mediana del grosor</translation>
    </message>
    <message>
        <source>Half of the length is narrower.</source>
        <translation>La mitad de la longitud de los nervios es más fina.</translation>
    </message>
    <message>
        <source>Tortuosity</source>
        <translation>Tortuosidad</translation>
    </message>
    <message>
        <source>Length over straight distance, from junction to junction. Straight veins give 1.</source>
        <translation>La longitud dividida por la distancia en línea recta, de unión a unión. Los nervios rectos dan 1.</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Uniones</translation>
    </message>
    <message>
        <source>Places where three or more veins meet. Those that touch count as one.</source>
        <translation>Puntos donde confluyen tres o más nervios. Los que se tocan cuentan como uno.</translation>
    </message>
    <message>
        <source>Junction density</source>
        <translation>Densidad de uniones</translation>
    </message>
    <message>
        <source>Junctions over the measured area.</source>
        <translation>Las uniones divididas por el área medida.</translation>
    </message>
    <message>
        <source>Least junction angle</source>
        <translation>Ángulo menor de unión</translation>
    </message>
    <message>
        <source>The mean of the least angle at three-way junctions.</source>
        <translation>La media del ángulo menor en las uniones de tres ramas.</translation>
    </message>
    <message>
        <source>Greatest junction angle</source>
        <translation>Ángulo mayor de unión</translation>
    </message>
    <message>
        <source>The mean of the greatest angle at three-way junctions.</source>
        <translation>La media del ángulo mayor en las uniones de tres ramas.</translation>
    </message>
    <message>
        <source>Areoles</source>
        <translation>Aréolas</translation>
    </message>
    <message>
        <source>Pieces of blade with vein all around them.</source>
        <translation>Porciones de lámina rodeadas por completo de nervio.</translation>
    </message>
    <message>
        <source>Cut areoles</source>
        <translation>Aréolas cortadas</translation>
    </message>
    <message>
        <source>Pieces of blade that reach the frame, the margin, a hole or the region&apos;s edge.</source>
        <translation>Porciones de lámina que llegan al borde de la imagen, al margen, a un agujero o al borde de la región.</translation>
    </message>
    <message>
        <source>Areole density</source>
        <translation>Densidad de aréolas</translation>
    </message>
    <message>
        <source>The sum of the areoles&apos; weights, which make up for those that are cut, over the measured area.</source>
        <translation>La suma de los pesos de las aréolas, que compensan las cortadas, dividida por el área medida.</translation>
    </message>
    <message>
        <source>Mean areole area</source>
        <translation>Área media de aréolas</translation>
    </message>
    <message>
        <source>Weighted in the same way.</source>
        <translation>Ponderada del mismo modo.</translation>
    </message>
    <message>
        <source>Mean areole elongation</source>
        <translation>Elongación media de aréolas</translation>
    </message>
    <message>
        <source>Mean areole circularity</source>
        <translation>Circularidad media de aréolas</translation>
    </message>
    <message>
        <source>Distance to a vein</source>
        <translation>Distancia a un nervio</translation>
    </message>
    <message>
        <source>The mean, from a point between the veins to the edge of the nearest.</source>
        <translation>La media, desde un punto entre los nervios hasta el borde del más cercano.</translation>
    </message>
    <message>
        <source>Free endings</source>
        <translation>Terminaciones libres</translation>
    </message>
    <message>
        <source>Ends of veins within the blade.</source>
        <translation>Extremos de nervios dentro de la lámina.</translation>
    </message>
    <message>
        <source>Free ending density</source>
        <translation>Densidad de terminaciones libres</translation>
    </message>
    <message>
        <source>Free endings over the measured area.</source>
        <translation>Las terminaciones libres divididas por el área medida.</translation>
    </message>
    <message>
        <source>Cut endings</source>
        <translation>Terminaciones cortadas</translation>
    </message>
    <message>
        <source>Ends of veins at the frame, the margin, a hole or the region&apos;s edge.</source>
        <translation>Extremos de nervios en el borde de la imagen, el margen, un agujero o el borde de la región.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Bucles</translation>
    </message>
    <message>
        <source>Independent cycles of the network.</source>
        <translation>Ciclos independientes de la red.</translation>
    </message>
    <message>
        <source>Loops per area</source>
        <translation>Bucles por área</translation>
    </message>
    <message>
        <source>Loops over the measured area, with no correction for the edge.</source>
        <translation>Los bucles divididos por el área medida, sin corrección de borde.</translation>
    </message>
    <message>
        <source>Spanning tree ratio</source>
        <translation>Razón del árbol de expansión</translation>
    </message>
    <message>
        <source>The length of the shortest network with no loops that joins the same junctions, over the whole length.</source>
        <translation>La longitud de la red sin bucles más corta que conecta las mismas uniones, dividida por la longitud total.</translation>
    </message>
    <message>
        <source>Its number on the image, in reading order.</source>
        <translation>Su número en la imagen, en orden de lectura.</translation>
    </message>
    <message>
        <source>Centre x</source>
        <translation>Centro x</translation>
    </message>
    <message>
        <source>Of the leaf with its petiole, from the left.</source>
        <translation>De la hoja con su pecíolo, desde la izquierda.</translation>
    </message>
    <message>
        <source>Centre y</source>
        <translation>Centro y</translation>
    </message>
    <message>
        <source>Of the leaf with its petiole, from the top.</source>
        <translation>De la hoja con su pecíolo, desde arriba.</translation>
    </message>
    <message>
        <source>Leaf area</source>
        <translation>Área foliar</translation>
    </message>
    <message>
        <source>With the petiole, and without holes or parts that are masked out.</source>
        <translation>Con el pecíolo, y sin agujeros ni zonas excluidas.</translation>
    </message>
    <message>
        <source>Vein area</source>
        <translation>Área de nervios</translation>
    </message>
    <message>
        <source>All the leaf&apos;s vein pixels, the petiole&apos;s too.</source>
        <translation>Todos los píxeles de nervio de la hoja, también los del pecíolo.</translation>
    </message>
    <message>
        <source>Venation</source>
        <translation>Nervadura</translation>
    </message>
    <message>
        <source>Pinnate, palmate, or parallel or forking. With no base, as in a micrograph, veins have width classes and no orders.</source>
        <translation>Pinnada, palmada, o paralela o dicótoma. Sin base, como en una micrografía, los nervios tienen clases de grosor y no órdenes.</translation>
    </message>
    <message>
        <source>Base x</source>
        <translation>Base x</translation>
    </message>
    <message>
        <source>Where the veins enter the blade, from the left.</source>
        <translation>Donde los nervios entran en la lámina, desde la izquierda.</translation>
    </message>
    <message>
        <source>Base y</source>
        <translation>Base y</translation>
    </message>
    <message>
        <source>Where the veins enter the blade, from the top.</source>
        <translation>Donde los nervios entran en la lámina, desde arriba.</translation>
    </message>
    <message>
        <source>Petiole length</source>
        <translation>Longitud del pecíolo</translation>
    </message>
    <message>
        <source>Along its middle. No trait below includes the petiole.</source>
        <translation>A lo largo de su eje. Ninguno de los rasgos siguientes incluye el pecíolo.</translation>
    </message>
    <message>
        <source>Blade area</source>
        <translation>Área de la lámina</translation>
    </message>
    <message>
        <source>Without holes or parts that are masked out.</source>
        <translation>Sin agujeros ni zonas excluidas.</translation>
    </message>
    <message>
        <source>Blade perimeter</source>
        <translation>Perímetro de la lámina</translation>
    </message>
    <message>
        <source>The smoothed outer edge.</source>
        <translation>El borde exterior suavizado.</translation>
    </message>
    <message>
        <source>Blade length</source>
        <translation>Longitud de la lámina</translation>
    </message>
    <message>
        <source>Its extent along the line from the base to the midvein&apos;s tip, or along its longest axis if it has no midvein.</source>
        <translation>Su extensión en la línea que va de la base al ápice del nervio medio, o en su eje más largo si no tiene nervio medio.</translation>
    </message>
    <message>
        <source>Blade width</source>
        <translation>Ancho de la lámina</translation>
    </message>
    <message>
        <source>Its extent at right angles to the length.</source>
        <translation>Su extensión en perpendicular a la longitud.</translation>
    </message>
    <message>
        <source>Primaries</source>
        <translation>Primarios</translation>
    </message>
    <message>
        <source>Veins of order 1.</source>
        <translation>Nervios de orden 1.</translation>
    </message>
    <message>
        <source>Midvein length</source>
        <translation>Longitud del nervio medio</translation>
    </message>
    <message>
        <source>From the base to its tip, over any gaps.</source>
        <translation>De la base a su ápice, incluidos los huecos.</translation>
    </message>
    <message>
        <source>Midvein width</source>
        <translation>Grosor del nervio medio</translation>
    </message>
    <message>
        <source>The mean along it.</source>
        <translation>La media en toda su longitud.</translation>
    </message>
    <message>
        <source>Midvein taper</source>
        <translation>Adelgazamiento del nervio medio</translation>
    </message>
    <message>
        <source>The width that it loses per unit of length.</source>
        <translation>El grosor que pierde por unidad de longitud.</translation>
    </message>
    <message>
        <source>Secondaries</source>
        <translation>Secundarios</translation>
    </message>
    <message>
        <source>Secondary spacing</source>
        <translation>Separación de secundarios</translation>
    </message>
    <message>
        <source>Secondary angle</source>
        <translation>Ángulo de secundarios</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Correcciones</translation>
    </message>
    <message>
        <source>How many times its veins or base were corrected by hand.</source>
        <translation>Cuántas veces se corrigieron a mano sus nervios o su base.</translation>
    </message>
    <message>
        <source>Its number on the image.</source>
        <translation>Su número en la imagen.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Its number on the image, in the order of drawing.</source>
        <translation>Su número en la imagen, en el orden en que se dibujó.</translation>
    </message>
    <message>
        <source>Vein</source>
        <translation>Nervio</translation>
    </message>
    <message>
        <source>Its number in the leaf.</source>
        <translation>Su número en la hoja.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>1 for the midvein and other primaries, 2 for their major branches, 3 for tertiaries, and 4 for all finer veins. Empty if the leaf has no base.</source>
        <translation>1 para el nervio medio y los demás primarios, 2 para sus ramas principales, 3 para los terciarios y 4 para todos los nervios más finos. Vacío si la hoja no tiene base.</translation>
    </message>
    <message>
        <source>Width class</source>
        <translation>Clase de grosor</translation>
    </message>
    <message>
        <source>Wide, medium or fine, if the leaf has no base. It is not an order.</source>
        <translation>Gruesa, media o fina, si la hoja no tiene base. No es un orden.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Nervio de origen</translation>
    </message>
    <message>
        <source>The vein that it leaves. Empty if it leaves none.</source>
        <translation>El nervio del que sale. Vacío si no sale de ninguno.</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>Inicio x</translation>
    </message>
    <message>
        <source>Where it leaves its parent&apos;s centreline, from the left.</source>
        <translation>Donde sale de la línea central de su nervio de origen, desde la izquierda.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>Inicio y</translation>
    </message>
    <message>
        <source>The same, from the top.</source>
        <translation>Lo mismo, desde arriba.</translation>
    </message>
    <message>
        <source>End x</source>
        <translation>Fin x</translation>
    </message>
    <message>
        <source>Its other end, from the left.</source>
        <translation>Su otro extremo, desde la izquierda.</translation>
    </message>
    <message>
        <source>End y</source>
        <translation>Fin y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Along its centreline, over any gaps.</source>
        <translation>A lo largo de su línea central, incluidos los huecos.</translation>
    </message>
    <message>
        <source>Length of gaps</source>
        <translation>Longitud de huecos</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Adelgazamiento</translation>
    </message>
    <message>
        <source>The width that it loses per unit of length, by least squares.</source>
        <translation>El grosor que pierde por unidad de longitud, por mínimos cuadrados.</translation>
    </message>
    <message>
        <source>Its length over the distance between its ends.</source>
        <translation>Su longitud dividida por la distancia entre sus extremos.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Left or right of its parent in the image, looking towards the parent&apos;s tip.</source>
        <translation>A la izquierda o a la derecha de su nervio de origen en la imagen, mirando hacia el ápice de este.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>How far along its parent it starts.</source>
        <translation>A qué distancia nace a lo largo de su nervio de origen.</translation>
    </message>
    <message>
        <source>Areole</source>
        <translation>Aréola</translation>
    </message>
    <message>
        <source>From the left.</source>
        <translation>Desde la izquierda.</translation>
    </message>
    <message>
        <source>From the top.</source>
        <translation>Desde arriba.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Without the veins around and within it.</source>
        <translation>Sin los nervios que la rodean ni los de su interior.</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>Perímetro</translation>
    </message>
    <message>
        <source>Of its convex hull, so that a veinlet within it adds nothing.</source>
        <translation>De su envolvente convexa, de modo que una vénula interior no añade nada.</translation>
    </message>
    <message>
        <source>Elongation</source>
        <translation>Elongación</translation>
    </message>
    <message>
        <source>The long axis over the short one, of the ellipse with the same moments.</source>
        <translation>El eje mayor dividido por el menor, en la elipse con los mismos momentos.</translation>
    </message>
    <message>
        <source>Circularity</source>
        <translation>Circularidad</translation>
    </message>
    <message>
        <source>4 pi times its area over the square of its perimeter. A disc gives 1.</source>
        <translation>4 pi por su área, dividido por el cuadrado de su perímetro. Un disco da 1.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>One over the chance that the edge would leave such an areole whole. Use it when you average areoles.</source>
        <translation>El inverso de la probabilidad de que el borde deje entera una aréola así. Úselo al promediar aréolas.</translation>
    </message>
    <message>
        <source>no petiole was found</source>
        <translation>no se encontró pecíolo</translation>
    </message>
    <message>
        <source>the blade reaches the frame</source>
        <translation>la lámina llega al borde de la imagen</translation>
    </message>
    <message>
        <source>no secondaries were found</source>
        <translation>no se encontraron secundarios</translation>
    </message>
    <message>
        <source>neither side has two secondaries</source>
        <translation>ningún lado tiene dos secundarios</translation>
    </message>
    <message>
        <source>no base</source>
        <translation>sin base</translation>
    </message>
    <message>
        <source>pinnate</source>
        <translation>pinnada</translation>
    </message>
    <message>
        <source>palmate</source>
        <translation>palmada</translation>
    </message>
    <message>
        <source>parallel or forking</source>
        <translation>paralela o dicótoma</translation>
    </message>
    <message>
        <source>there is no midvein</source>
        <translation>no hay nervio medio</translation>
    </message>
    <message>
        <source>Most veins are under 3 px wide, so finer ones are probably lost and VLA is too low.</source>
        <translation>La mayoría de los nervios tiene menos de 3 px de grosor, así que es probable que se pierdan los más finos y que la VLA sea demasiado baja.</translation>
    </message>
    <message>
        <source>The minor veins are not in the mask, so VLA and the network&apos;s other traits are of the larger veins only.</source>
        <translation>Los nervios menores no están en la máscara, así que la VLA y los demás rasgos de la red son solo de los nervios mayores.</translation>
    </message>
    <message>
        <source>Veins fill only part of the frame, but VLA and the other densities are per all of it. Crop the image, or draw an outline or a region in the window.</source>
        <translation>Los nervios ocupan solo parte del encuadre, pero la VLA y las demás densidades se refieren a todo él. Recorte la imagen, o dibuje un contorno o una región en la ventana.</translation>
    </message>
    <message>
        <source>There is no base, so the wide and medium veins were kept in place of orders 1 and 2.</source>
        <translation>No hay base, así que se conservaron los nervios de las clases gruesa y media en lugar de los órdenes 1 y 2.</translation>
    </message>
    <message>
        <source>The secondaries lean towards the base, so it may be at the wrong end.</source>
        <translation>Los secundarios se inclinan hacia la base, así que esta puede estar en el extremo equivocado.</translation>
    </message>
    <message>
        <source>The midvein reaches under three quarters of the way across the blade. Check the base and the orders.</source>
        <translation>El nervio medio recorre menos de tres cuartos de la lámina. Compruebe la base y los órdenes.</translation>
    </message>
    <message>
        <source>none of these veins were found</source>
        <translation>no se encontró ninguno de estos nervios</translation>
    </message>
    <message>
        <source>the veins have orders instead</source>
        <translation>los nervios se clasifican por órdenes</translation>
    </message>
    <message>
        <source>there is no three-way junction</source>
        <translation>no hay ninguna unión de tres ramas</translation>
    </message>
    <message>
        <source>no stretch of vein has both its ends there</source>
        <translation>ningún tramo de nervio tiene ahí sus dos extremos</translation>
    </message>
    <message>
        <source>closed areoles cover under a fifth of the area</source>
        <translation>las aréolas cerradas cubren menos de un quinto del área</translation>
    </message>
    <message>
        <source>veins were not looked for</source>
        <translation>no se buscaron nervios</translation>
    </message>
    <message>
        <source>the mask is all vein</source>
        <translation>toda la máscara es nervio</translation>
    </message>
    <message>
        <source>no veins were found</source>
        <translation>no se encontraron nervios</translation>
    </message>
    <message>
        <source>there is no base to follow veins from</source>
        <translation>no hay base desde la que seguir los nervios</translation>
    </message>
    <message>
        <source>it is too short</source>
        <translation>es demasiado corto</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecho</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierdo</translation>
    </message>
    <message>
        <source>wide</source>
        <translation>gruesa</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>media</translation>
    </message>
    <message>
        <source>fine</source>
        <translation>fina</translation>
    </message>
    <message>
        <source>it is a ring</source>
        <translation>es un anillo</translation>
    </message>
    <message>
        <source>it has no parent</source>
        <translation>no tiene nervio de origen</translation>
    </message>
    <message>
        <source>No file there has the same picture as %1.</source>
        <translation>Ahí no hay ningún archivo con la misma imagen que %1.</translation>
    </message>
    <message>
        <source>None of these files is named after an image of this project. The labels of leaf.jpg are leaf.png.</source>
        <translation>Ninguno de estos archivos lleva el nombre de una imagen de este proyecto. Las marcas de leaf.jpg son leaf.png.</translation>
    </message>
    <message>
        <source>%1 holds no labels, or no traced line that lies on a leaf.</source>
        <translation>%1 no contiene marcas, o ninguna línea calcada que esté sobre una hoja.</translation>
    </message>
    <message>
        <source>%1 is no longer where it was. Add it to the project, and try again.</source>
        <translation>%1 ya no está donde estaba. Añada la imagen al proyecto y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 has changed since these results were made. Run the batch again.</source>
        <translation>%1 ha cambiado desde que se obtuvieron estos resultados. Vuelva a procesar el lote.</translation>
    </message>
    <message>
        <source>%1 is not a folder of Nervure&apos;s results.</source>
        <translation>%1 no es una carpeta de resultados de Nervure.</translation>
    </message>
    <message>
        <source>The run in %1 has not finished, or its hidden .nervure folder is gone. Run it again, and it will carry on.</source>
        <translation>La ejecución de %1 no ha terminado, o falta su carpeta oculta .nervure. Vuelva a iniciarla y continuará.</translation>
    </message>
    <message>
        <source>Which class of the labels is vein: 1, or 2 as in Labkit</source>
        <translation>Qué clase de las marcas es nervio: 1, o 2 como en Labkit</translation>
    </message>
    <message>
        <source>For photographs with an orientation tag: upright, or stored as in ilastik</source>
        <translation>Para fotografías con etiqueta de orientación: upright (derecha), o stored (como está guardada) como en ilastik</translation>
    </message>
    <message>
        <source>Delete the folder&apos;s results of images that this run does not have</source>
        <translation>Eliminar de la carpeta los resultados de las imágenes que no están en esta ejecución</translation>
    </message>
    <message>
        <source>Images that are missing or cannot be read: %1, such as %2. Their earlier results have been kept, and are still in the tables. Add --prune to delete them.</source>
        <translation>Imágenes que faltan o no se pueden leer: %1, como %2. Sus resultados anteriores se han conservado y siguen en las tablas. Añada --prune para eliminarlos.</translation>
    </message>
    <message>
        <source>The last run could not find or read the image, so these results are from an earlier one.</source>
        <translation>La última ejecución no pudo encontrar o leer la imagen, así que estos resultados son de una anterior.</translation>
    </message>
    <message>
        <source>image missing</source>
        <translation>falta la imagen</translation>
    </message>
    <message>
        <source>%1 is not a label image, which marks vein and non-vein with two values or flat colours. If it is a drawing of the veins, use it as a tracing.</source>
        <translation>%1 no es una imagen de marcas, que señala nervio y no nervio con dos valores o colores planos. Si es un dibujo de los nervios, úselo como calco.</translation>
    </message>
    <message>
        <source>It is not clear which colour of %1 means vein. Add --vein-class 1 if it is the darker, or --vein-class 2 if it is the lighter.</source>
        <translation>No está claro qué color de %1 significa nervio. Añada --vein-class 1 si es el más oscuro, o --vein-class 2 si es el más claro.</translation>
    </message>
    <message>
        <source>The photograph of %1 has a tag that turns it, and some programs ignore that. Add --drawn-on stored if it was labelled in one of them, such as ilastik or ImageJ, or else --drawn-on upright.</source>
        <translation>La fotografía de %1 tiene una etiqueta que la gira, y algunos programas la ignoran. Añada --drawn-on stored si se marcó en uno de ellos, como ilastik o ImageJ, y si no, --drawn-on upright.</translation>
    </message>
    <message>
        <source>%1 holds results of other images, such as %2. Choose an empty folder, or add --prune to delete them.</source>
        <translation>%1 contiene resultados de otras imágenes, como %2. Elija una carpeta vacía, o añada --prune para eliminarlos.</translation>
    </message>
    <message>
        <source>%1 is another kind of file, and has been left as it is. Choose another name.</source>
        <translation>%1 es un archivo de otro tipo, y se ha dejado como está. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 is a link to something that is not there. Is its drive connected?</source>
        <translation>%1 es un enlace a algo que no existe. ¿Está conectada su unidad?</translation>
    </message>
    <message>
        <source>%1 is an ImageJ stack that lacks %2 of its slices. Copy it again from the original, or save the slice that you want as a PNG.</source>
        <translation>%1 es una pila de ImageJ a la que le faltan %2 de sus cortes. Cópiela de nuevo del original, o guarde como PNG el corte que necesite.</translation>
    </message>
    <message>
        <source>%1 was not as Nervure had written it, so it has been kept as %2.</source>
        <translation>%1 no estaba como lo escribió Nervure, así que se ha conservado como %2.</translation>
    </message>
    <message>
        <source>The pasted cells have %1 rows, but there are only %2 images from there on. Copy the image names too, and each row will find its image.</source>
        <translation>Las celdas pegadas tienen %1 filas, pero las imágenes a partir de ahí son solo %2. Copie también los nombres de las imágenes, y cada fila encontrará su imagen.</translation>
    </message>
    <message>
        <source>The earlier results of %1 were made with other settings or another version, and could not be made again, so nothing was replaced. Put that right, or choose another folder. On the command line, --prune gives them up. %2</source>
        <translation>Los resultados anteriores de %1 se hicieron con otros ajustes u otra versión y no se pudieron repetir, así que no se ha reemplazado nada. Corrija el problema o elija otra carpeta. En la línea de órdenes, --prune los descarta. %2</translation>
    </message>
    <message>
        <source>In %1, class 1 does not seem to lie on the veins. Labkit and some other programs put the background first. If that is so, add --vein-class 2. If class 1 is vein, add --vein-class 1.</source>
        <translation>En %1, la clase 1 no parece estar sobre los nervios. Labkit y otros programas ponen primero el fondo. Si es así, añada --vein-class 2. Si la clase 1 es nervio, añada --vein-class 1.</translation>
    </message>
    <message>
        <source>%1 looks like a mask of all the veins. If it is one, use it as a tracing, with --tracings. If it holds labels, add --vein-class 1.</source>
        <translation>%1 parece una máscara de todos los nervios. Si lo es, úsela como calco, con --tracings. Si contiene marcas, añada --vein-class 1.</translation>
    </message>
    <message>
        <source>%1 holds results of %2, which this run does not have. They were made with other settings or another version, so they cannot stay beside the new ones. Nothing was replaced. Bring the image back, choose another folder, or add --prune to delete them.</source>
        <translation>%1 contiene resultados de %2, que no está en esta ejecución. Se hicieron con otros ajustes u otra versión, así que no pueden quedar junto a los nuevos. No se ha reemplazado nada. Recupere la imagen, elija otra carpeta o añada --prune para eliminarlos.</translation>
    </message>
    <message>
        <source>Images that are now other pictures than before: %1, such as %2. The results of the earlier pictures have been kept in %3.</source>
        <translation>Imágenes que ahora son otras: %1, como %2. Los resultados de las anteriores se han conservado en %3.</translation>
    </message>
    <message>
        <source>The image&apos;s colours do not make one network, so it is not a mask of veins. It may hold labels. Save the veins alone, in one colour on a plain ground.</source>
        <translation>Los colores de la imagen no forman una sola red, así que no es una máscara de nervios. Puede contener marcas. Guarde solo los nervios, en un color sobre fondo liso.</translation>
    </message>
    <message>
        <source>What is drawn in %1 does not make one network, so it may hold labels. If so, give it with --labels. If it is a tracing, save all its veins in white on black.</source>
        <translation>Lo dibujado en %1 no forma una sola red, así que puede contener marcas. Si es así, indíquelo con --labels. Si es un calco, guarde todos sus nervios en blanco sobre negro.</translation>
    </message>
    <message>
        <source>%1 can be given only once</source>
        <extracomment>%1 is an option.</extracomment>
        <translation>%1 se admite una sola vez</translation>
    </message>
    <message>
        <source>%1 needs a value: %2</source>
        <extracomment>The option %1 was given without its value, which is of a kind such as FILE.</extracomment>
        <translation>%1 necesita un valor: %2</translation>
    </message>
    <message>
        <source>Value %1 not in range %2 to %3</source>
        <translation>el valor %1 no está entre %2 y %3</translation>
    </message>
    <message>
        <source>Directory is actually a file: %1</source>
        <translation>es un archivo, no una carpeta: %1</translation>
    </message>
    <message>
        <source>Directory does not exist: %1</source>
        <translation>la carpeta no existe: %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or uses a compression or layout that Nervure cannot read. Save it again from the original, as a TIFF or a PNG.</source>
        <translation>%1 está dañado, o usa una compresión o una estructura que Nervure no puede leer. Vuelva a guardarlo desde el original, como TIFF o PNG.</translation>
    </message>
    <message>
        <source>Watch the ants, and then set the threshold that turns their trails into a mask.</source>
        <translation>Observe las hormigas y luego fije el umbral que convierte sus rastros en una máscara.</translation>
    </message>
    <message>
        <source>This needs no labels, and takes no notice of any. To correct it with strokes, choose Evolved rules.</source>
        <translation>Este método no necesita marcas ni las tiene en cuenta. Para corregirlo con trazos, elija «Reglas evolutivas».</translation>
    </message>
    <message>
        <source>Raise the threshold if there are false veins, and lower it if some are missed. Train shows the rules evolving.</source>
        <translation>Suba el umbral si hay nervios falsos y bájelo si faltan algunos. «Entrenar» muestra cómo evolucionan las reglas.</translation>
    </message>
    <message>
        <source>For veins that another program has found. The image may have any two values, in either polarity, and its whole frame is one leaf.</source>
        <translation>Para nervios detectados por otro programa. La imagen puede tener dos valores cualesquiera, en cualquier polaridad, y todo su encuadre es una hoja.</translation>
    </message>
    <message>
        <source>Only the blades will be measured. Choose another method to find veins.</source>
        <translation>Solo se medirán las láminas. Elija otro método para detectar nervios.</translation>
    </message>
    <message>
        <source>Set the scale to a third of the width of the thinnest veins that you want. Then move the thresholds.</source>
        <translation>Fije la escala en un tercio del grosor de los nervios más finos que le interesen. Luego mueva los umbrales.</translation>
    </message>
    <message>
        <source>A fold holds every labelled image, which leaves none to train on.</source>
        <translation>Un grupo contiene todas las imágenes etiquetadas, así que no queda ninguna con la que entrenar.</translation>
    </message>
    <message>
        <source>The model&apos;s scale is %1 micrometres per pixel. It follows images at other scales.</source>
        <translation>La escala del modelo es de %1 micrómetros por píxel. Se adapta a imágenes con otras escalas.</translation>
    </message>
    <message>
        <source>Images are enlarged this many times for the rules. With 0, each image gets what suits its own veins. A larger number finds finer veins.</source>
        <translation>Las imágenes se amplían estas veces para las reglas. Con 0, cada imagen recibe la ampliación que conviene a sus nervios. Un número mayor encuentra nervios más finos.</translation>
    </message>
    <message>
        <source>Do not look for a background, a caption or a scale bar. Every pixel counts.</source>
        <translation>No buscar fondo, leyenda ni barra de escala. Cuentan todos los píxeles.</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>The kind of specimen in every image that has not been given one of its own.</source>
        <translation>El tipo de espécimen de cada imagen a la que no se haya dado uno propio.</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>Reconocerlo</translation>
    </message>
    <message>
        <source>Fresh leaf</source>
        <translation>Hoja fresca</translation>
    </message>
    <message>
        <source>Cleared leaf</source>
        <translation>Hoja aclarada</translation>
    </message>
    <message>
        <source>Micrograph</source>
        <translation>Micrografía</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gramínea</translation>
    </message>
    <message>
        <source>Draw veins at their true width</source>
        <translation>Dibujar los nervios con su anchura real</translation>
    </message>
    <message>
        <source>Centres each vein on the picture&apos;s, and draws it as wide as it is there. Otherwise the mask is as wide as the probability, and areoles come out too small.</source>
        <translation>Centra cada nervio en el de la imagen y lo dibuja con la anchura que tiene allí. Si no, la máscara es tan ancha como la probabilidad y las aréolas resultan demasiado pequeñas.</translation>
    </message>
    <message>
        <source>Automatic start</source>
        <translation>Inicio automático</translation>
    </message>
    <message>
        <source>vein</source>
        <translation>nervio</translation>
    </message>
    <message>
        <source>main vein</source>
        <translation>nervio principal</translation>
    </message>
    <message>
        <source>vein width</source>
        <translation>anchura del nervio</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>fine detail</source>
        <translation>detalle fino</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>patrón</translation>
    </message>
    <message>
        <source>kind of place</source>
        <translation>tipo de lugar</translation>
    </message>
    <message>
        <source>The mask is of bare lines, so the widths and the vein area are not those of the veins.</source>
        <translation>La máscara es de simples líneas, así que las anchuras y el área de nervios no son las de los nervios.</translation>
    </message>
    <message>
        <source>Intersecondary</source>
        <translation>Intersecundario</translation>
    </message>
    <message>
        <source>Large vein</source>
        <translation>Nervio grande</translation>
    </message>
    <message>
        <source>Small vein</source>
        <translation>Nervio pequeño</translation>
    </message>
    <message>
        <source>Cross vein</source>
        <translation>Nervio transversal</translation>
    </message>
    <message>
        <source>Carries veins of orders 1 and 2 over their gaps and on to their tips, while the probability is at least 0.15 of the threshold.</source>
        <translation>Prolonga los nervios de órdenes 1 y 2 sobre sus huecos y hasta sus extremos, mientras la probabilidad sea al menos 0,15 del umbral.</translation>
    </message>
    <message>
        <source>to the margin</source>
        <translation>hasta el margen</translation>
    </message>
    <message>
        <source>looping</source>
        <translation>en arcos</translation>
    </message>
    <message>
        <source>fading</source>
        <translation>se desvanecen</translation>
    </message>
    <message>
        <source>there are too few secondaries</source>
        <translation>hay muy pocos secundarios</translation>
    </message>
    <message>
        <source>the blade is all around the base</source>
        <translation>la lámina rodea la base</translation>
    </message>
    <message>
        <source>The major secondaries that leave the midvein, on both sides.</source>
        <translation>Los secundarios mayores que salen del nervio medio, en ambos lados.</translation>
    </message>
    <message>
        <source>The mean distance along the midvein between major secondaries on one side.</source>
        <translation>La distancia media, a lo largo del nervio medio, entre los secundarios mayores de un lado.</translation>
    </message>
    <message>
        <source>The mean angle of the major secondaries to the midvein, from their vertex to a quarter of their length.</source>
        <translation>El ángulo medio de los secundarios mayores con el nervio medio, desde su vértice hasta un cuarto de su longitud.</translation>
    </message>
    <message>
        <source>Intersecondaries</source>
        <translation>Intersecundarios</translation>
    </message>
    <message>
        <source>The lesser veins of order 2 that leave the midvein between the major ones.</source>
        <translation>Los nervios más débiles de orden 2 que salen del nervio medio entre los mayores.</translation>
    </message>
    <message>
        <source>Change in spacing</source>
        <translation>Cambio de la separación</translation>
    </message>
    <message>
        <source>From the lowest major secondaries to the highest, as a share of the mean spacing. Below 0, they crowd towards the tip.</source>
        <translation>De los secundarios mayores más bajos a los más altos, como fracción de la separación media. Si es negativo, se juntan hacia el ápice.</translation>
    </message>
    <message>
        <source>Change in angle</source>
        <translation>Cambio del ángulo</translation>
    </message>
    <message>
        <source>From the lowest major secondary to the highest. Below 0, they grow steeper towards the tip.</source>
        <translation>Del secundario mayor más bajo al más alto. Si es negativo, el ángulo se cierra hacia el ápice.</translation>
    </message>
    <message>
        <source>Course of secondaries</source>
        <translation>Recorrido de los secundarios</translation>
    </message>
    <message>
        <source>Whether most major secondaries run to the margin, loop to the next one, or fade out.</source>
        <translation>Si la mayoría de los secundarios mayores llega al margen, forma un arco con el siguiente o se desvanece.</translation>
    </message>
    <message>
        <source>Lobes</source>
        <translation>Lóbulos</translation>
    </message>
    <message>
        <source>Parts of the blade with a sinus at least a quarter as deep as they are long, the one at the tip included. An unlobed leaf has 0.</source>
        <translation>Partes de la lámina con un seno de al menos un cuarto de su longitud, incluida la del ápice. Una hoja sin lóbulos tiene 0.</translation>
    </message>
    <message>
        <source>Apex angle</source>
        <translation>Ángulo del ápice</translation>
    </message>
    <message>
        <source>Between the two lines from the apex that touch the margin. It is over 180 if the tip is notched.</source>
        <translation>Entre las dos rectas que salen del ápice y tocan el margen. Pasa de 180 si el ápice es escotado.</translation>
    </message>
    <message>
        <source>Base angle</source>
        <translation>Ángulo de la base</translation>
    </message>
    <message>
        <source>The same from the base. It is over 180 if the base is heart-shaped.</source>
        <translation>Lo mismo desde la base. Pasa de 180 si la base es acorazonada.</translation>
    </message>
    <message>
        <source>Confidence in the orders</source>
        <translation>Confianza en los órdenes</translation>
    </message>
    <message>
        <source>From 0 to 1. Below 0.5, check the base, the midvein and the secondaries.</source>
        <translation>De 0 a 1. Por debajo de 0,5, revise la base, el nervio medio y los secundarios.</translation>
    </message>
    <message>
        <source>Long veins</source>
        <translation>Nervios longitudinales</translation>
    </message>
    <message>
        <source>In parallel venation, how many are crossed per unit of distance at right angles to them.</source>
        <translation>En la nervadura paralela, cuántos se cruzan por unidad de distancia en perpendicular a ellos.</translation>
    </message>
    <message>
        <source>Distance between long veins</source>
        <translation>Distancia entre nervios longitudinales</translation>
    </message>
    <message>
        <source>The mean, from the centre of one to the centre of the next.</source>
        <translation>La media, del centro de uno al centro del siguiente.</translation>
    </message>
    <message>
        <source>Large long veins</source>
        <translation>Nervios longitudinales grandes</translation>
    </message>
    <message>
        <source>The long veins of the wider class, across the blade where it has most veins.</source>
        <translation>Los nervios longitudinales de la clase más ancha, a través de la lámina donde tiene más nervios.</translation>
    </message>
    <message>
        <source>Small long veins</source>
        <translation>Nervios longitudinales pequeños</translation>
    </message>
    <message>
        <source>The other long veins there.</source>
        <translation>Los demás nervios longitudinales en ese lugar.</translation>
    </message>
    <message>
        <source>Width of large veins</source>
        <translation>Anchura de los nervios grandes</translation>
    </message>
    <message>
        <source>The mean along them.</source>
        <translation>La media a lo largo de ellos.</translation>
    </message>
    <message>
        <source>Width of small veins</source>
        <translation>Anchura de los nervios pequeños</translation>
    </message>
    <message>
        <source>Small veins between large ones</source>
        <translation>Nervios pequeños entre los grandes</translation>
    </message>
    <message>
        <source>The mean number between two large long veins.</source>
        <translation>El número medio entre dos nervios longitudinales grandes.</translation>
    </message>
    <message>
        <source>Cross veins</source>
        <translation>Nervios transversales</translation>
    </message>
    <message>
        <source>The commissures that join one long vein to the next.</source>
        <translation>Las comisuras que unen un nervio longitudinal con el siguiente.</translation>
    </message>
    <message>
        <source>Spacing of cross veins</source>
        <translation>Separación de los transversales</translation>
    </message>
    <message>
        <source>The mean distance from one to the next, along a strip between two long veins.</source>
        <translation>La distancia media de uno al siguiente, a lo largo de una franja entre dos nervios longitudinales.</translation>
    </message>
    <message>
        <source>From its vertex to a quarter of its length, against its parent towards the tip. With no base, the acute angle.</source>
        <translation>Desde su vértice hasta un cuarto de su longitud, respecto al nervio del que sale y hacia el ápice. Sin base, el ángulo agudo.</translation>
    </message>
    <message>
        <source>The part of its length that is not in the mask.</source>
        <translation>La parte de su longitud que no está en la máscara.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Midvein, lateral primary, major secondary, intersecondary or minor secondary. In parallel venation, large, small or cross vein.</source>
        <translation>Nervio medio, primario lateral, secundario mayor, intersecundario o secundario menor. En la nervadura paralela, nervio grande, pequeño o transversal.</translation>
    </message>
    <message>
        <source>The base may be in the wrong place. Check it and the orders.</source>
        <translation>La base puede estar mal situada. Revísela, y también los órdenes.</translation>
    </message>
    <message>
        <source>The midvein may end in the wrong part of the margin. Check its tip.</source>
        <translation>El nervio medio puede terminar en un punto equivocado del margen. Revise su extremo.</translation>
    </message>
    <message>
        <source>Much of the midvein hardly shows. Check its course.</source>
        <translation>Buena parte del nervio medio apenas se ve. Revise su recorrido.</translation>
    </message>
    <message>
        <source>The secondaries hardly show, so some may be missing.</source>
        <translation>Los secundarios apenas se ven, así que pueden faltar algunos.</translation>
    </message>
    <message>
        <source>One side has far fewer secondaries than the other, so some may be missing.</source>
        <translation>Un lado tiene muchos menos secundarios que el otro, así que pueden faltar algunos.</translation>
    </message>
    <message>
        <source>It is unclear which veins serve the lobes. Check the major secondaries.</source>
        <translation>No está claro qué nervios van a los lóbulos. Revise los secundarios mayores.</translation>
    </message>
    <message>
        <source>the long veins are all of one size</source>
        <translation>los nervios longitudinales son todos de un tamaño</translation>
    </message>
    <message>
        <source>the venation is not parallel</source>
        <translation>la nervadura no es paralela</translation>
    </message>
    <message>
        <source>no two long veins lie side by side</source>
        <translation>no hay dos nervios longitudinales contiguos</translation>
    </message>
    <message>
        <source>no line across the blade meets two large veins</source>
        <translation>ninguna línea a través de la lámina corta dos nervios grandes</translation>
    </message>
    <message>
        <source>no cross veins were found</source>
        <translation>no se encontraron nervios transversales</translation>
    </message>
    <message>
        <source>midvein</source>
        <translation>nervio medio</translation>
    </message>
    <message>
        <source>lateral primary</source>
        <translation>primario lateral</translation>
    </message>
    <message>
        <source>major secondary</source>
        <translation>secundario mayor</translation>
    </message>
    <message>
        <source>intersecondary</source>
        <translation>intersecundario</translation>
    </message>
    <message>
        <source>minor secondary</source>
        <translation>secundario menor</translation>
    </message>
    <message>
        <source>large vein</source>
        <translation>nervio grande</translation>
    </message>
    <message>
        <source>small vein</source>
        <translation>nervio pequeño</translation>
    </message>
    <message>
        <source>cross vein</source>
        <translation>nervio transversal</translation>
    </message>
    <message>
        <source>Also write each leaf&apos;s main traits beside the tracing&apos;s, as CSV</source>
        <translation>Escribir también los rasgos principales de cada hoja junto a los del calco, como CSV</translation>
    </message>
    <message>
        <source>Also plot them against each other, as SVG</source>
        <translation>Representar también unos frente a otros, como SVG</translation>
    </message>
    <message>
        <source>The ruler in the picture contradicts the file&apos;s scale, and was used in its place. The overlay shows the ticks that were read.</source>
        <translation>La regla de la imagen contradice la escala del archivo, y se usó en su lugar. La superposición muestra las marcas leídas.</translation>
    </message>
    <message>
        <source>Accepted on review, and so kept as they were. To measure one anew, take its verdict back.</source>
        <translation>Aceptadas en la revisión, por lo que se conservan como estaban. Para volver a medir una, retire su veredicto.</translation>
    </message>
    <message>
        <source>That method makes no use of this --model. Leave out one or the other.</source>
        <translation>Ese método no usa este --model. Omita uno de los dos.</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>Err. medio</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>A leaf that was marked as done does not fit its picture. Reopen it.</source>
        <translation>Una hoja marcada como terminada no encaja en su imagen. Reábrala.</translation>
    </message>
    <message>
        <source>Read rulers</source>
        <translation>Leer reglas graduadas</translation>
    </message>
    <message>
        <source>Takes the scale from a ruler in the picture, ahead of the one that the file states.</source>
        <translation>Toma la escala de una regla que haya en la imagen, antes que la indicada en el archivo.</translation>
    </message>
    <message>
        <source>Shortest veinlet (px)</source>
        <translation>Vénula más corta (px)</translation>
    </message>
    <message>
        <source>A free ending that stands out less far from its parent is not counted, and adds no length. With 0, that is one and a half times the usual vein width.</source>
        <translation>Una terminación libre que sobresale menos de su nervio de origen no se cuenta ni añade longitud. Con 0, el límite es una vez y media la anchura habitual de los nervios.</translation>
    </message>
    <message>
        <source>Done leaves teach the model</source>
        <translation>Las hojas terminadas enseñan al modelo</translation>
    </message>
    <message>
        <source>In a project, each leaf that you mark as done is learnt from as a full tracing. Use this if you correct all the veins, and not only the main ones.</source>
        <translation>En un proyecto, cada hoja que marque como terminada se aprende como un calco completo. Úselo si corrige todos los nervios, y no solo los principales.</translation>
    </message>
    <message>
        <source>The record of a leaf that was marked as done is damaged. Reopen the leaf.</source>
        <translation>El registro de una hoja marcada como terminada está dañado. Reabra la hoja.</translation>
    </message>
    <message>
        <source>The probability of vein</source>
        <translation>La probabilidad de nervio</translation>
    </message>
    <message>
        <source>Edges (Cope et al. 2010)</source>
        <translation>Los bordes (Cope et al. 2010)</translation>
    </message>
    <message>
        <source>Ants follow</source>
        <translation>Las hormigas siguen</translation>
    </message>
    <message>
        <source>The probability is your model&apos;s, or else the automatic method&apos;s. Edges are what the paper&apos;s ants see, and lead them astray on textured tissue.</source>
        <translation>La probabilidad es la de su modelo o, si no hay, la del método automático. Los bordes son lo que ven las hormigas del artículo, y las desvían en tejidos con textura.</translation>
    </message>
    <message>
        <source>Nothing looks like a vein, so the ants have nothing to follow.</source>
        <translation>Nada parece un nervio, así que las hormigas no tienen qué seguir.</translation>
    </message>
    <message>
        <source>The file says %1 dpi, but the ruler shows %2. The ruler&apos;s scale is the one in use.</source>
        <translation>El archivo indica %1 ppp, pero la regla muestra %2. Se usa la escala de la regla.</translation>
    </message>
    <message>
        <source>It was accepted in version %1, and is kept as it was. Some traits are measured otherwise now, so take the verdict back and run it again before you compare it with the others.</source>
        <translation>Se aceptó en la versión %1 y se conserva como estaba. Algunos rasgos se miden ahora de otro modo: retire el veredicto y vuelva a procesarla antes de compararla con las demás.</translation>
    </message>
    <message>
        <source>older version</source>
        <translation>versión anterior</translation>
    </message>
    <message>
        <source>wrong tag</source>
        <translation>ppp erróneos</translation>
    </message>
    <message>
        <source>%1 has been corrected both in its shard and in %2. Merge the shards into another folder.</source>
        <translation>%1 se ha corregido tanto en su parte como en %2. Una las partes en otra carpeta.</translation>
    </message>
    <message>
        <source>%1 was corrected in %2 with other settings than the shards have. Run the shards with that folder&apos;s recipe, or merge them into another folder.</source>
        <translation>%1 se corrigió en %2 con ajustes distintos de los de las partes. Procese las partes con la receta de esa carpeta, o únalas en otra.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Gets leaf venation out of images.</source>
        <translation>Extrae la nervadura de las hojas a partir de imágenes.</translation>
    </message>
    <message>
        <source>Start on the synthetic sample leaves.</source>
        <translation>Empezar con las hojas sintéticas de ejemplo.</translation>
    </message>
    <message>
        <source>A project, or images and folders.</source>
        <translation>Un proyecto, o imágenes y carpetas.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ActivityBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, aprox. %2 más</translation>
    </message>
</context>
<context>
    <name>nervure::ui::AdviceCommands</name>
    <message>
        <source>Show me &amp;where to label next</source>
        <translation>Sugerir &amp;dónde marcar</translation>
    </message>
    <message>
        <source>Go to the place, in any of the images, that the rules are least sure of</source>
        <translation>Ir al lugar, en cualquiera de las imágenes, del que más dudan las reglas</translation>
    </message>
    <message>
        <source>Show &amp;uncertainty</source>
        <translation>&amp;Ver incertidumbre</translation>
    </message>
    <message>
        <source>Colour the places that the rules are unsure of</source>
        <translation>Colorear los lugares de los que dudan las reglas</translation>
    </message>
    <message>
        <source>Looking for doubtful places</source>
        <translation>Buscando lugares dudosos</translation>
    </message>
    <message>
        <source>No doubtful place was found that is not labelled or shown already.</source>
        <translation>No se encontró ningún lugar dudoso que no se haya marcado o mostrado ya.</translation>
    </message>
    <message>
        <source>The rules are unsure inside the ring. Paint what is vein there and what is not, or ask again.</source>
        <translation>Las reglas dudan dentro del anillo. Pinte ahí lo que es nervio y lo que no, o pida otra sugerencia.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::AntCommands</name>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Watching does not change the result</source>
        <translation>Observar no cambia el resultado</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Let each ant make one move</source>
        <translation>Hacer que cada hormiga dé un paso</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Watch the same run from its start</source>
        <translation>Ver el mismo recorrido desde el principio</translation>
    </message>
    <message>
        <source>Take them back</source>
        <translation>Retirarlas</translation>
    </message>
    <message>
        <source>Remove all the ants that you released on this image</source>
        <translation>Quitar todas las hormigas que soltó en esta imagen</translation>
    </message>
    <message>
        <source>Remove released ants</source>
        <translation>Quitar las hormigas soltadas</translation>
    </message>
    <message>
        <source>Save the animation…</source>
        <translation>Guardar animación…</translation>
    </message>
    <message>
        <source>Write this image&apos;s whole run as a GIF or WebP</source>
        <translation>Guardar todo el recorrido de esta imagen como GIF o WebP</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Save the animation</source>
        <translation>Guardar la animación</translation>
    </message>
    <message>
        <source>ants</source>
        <translation>hormigas</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>Animación GIF (*.gif)</translation>
    </message>
    <message>
        <source>WebP animation (*.webp)</source>
        <translation>Animación WebP (*.webp)</translation>
    </message>
    <message>
        <source>Saving the animation</source>
        <translation>Guardando la animación</translation>
    </message>
    <message>
        <source>Saved the animation.</source>
        <translation>Se guardó la animación.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::AntShow</name>
    <message>
        <source>Release ants</source>
        <translation>Soltar hormigas</translation>
    </message>
    <message>
        <source>Placing the ants</source>
        <translation>Colocando las hormigas</translation>
    </message>
</context>
<context>
    <name>nervure::ui::Canvas</name>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>The arrow keys move the image under a cross, and Enter clicks there.</source>
        <translation>Las teclas de flecha mueven la imagen bajo una cruz, e Intro hace clic ahí.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::CanvasTools</name>
    <message>
        <source>Nothing new stands out from the background there. Use Draw outline instead.</source>
        <translation>Ahí no destaca nada nuevo sobre el fondo. Use «Dibujar contorno».</translation>
    </message>
    <message>
        <source>That parted nothing. The line must start and end outside the leaves.</source>
        <translation>No se separó nada. La línea debe empezar y terminar fuera de las hojas.</translation>
    </message>
    <message>
        <source>That did not change any leaf.</source>
        <translation>Eso no cambió ninguna hoja.</translation>
    </message>
    <message>
        <source>Or click each corner, and double-click the last.</source>
        <translation>O haga clic en cada vértice y doble clic en el último.</translation>
    </message>
    <message>
        <source>Drag along a vein, staying inside it, or click one pixel. Scroll to zoom, and right-drag to move.</source>
        <translation>Arrastre por dentro de un nervio o haga clic en un píxel. Rueda: zoom. Botón derecho: mover.</translation>
    </message>
    <message>
        <source>Drag over the blade between veins, and over spots. Scroll to zoom, and right-drag to move.</source>
        <translation>Arrastre sobre la lámina entre los nervios y sobre las manchas. Rueda: zoom. Botón derecho: mover.</translation>
    </message>
    <message>
        <source>Drag over labels to remove them.</source>
        <translation>Arrastre sobre las marcas para quitarlas.</translation>
    </message>
    <message>
        <source>Click an outlined object that is not a leaf.</source>
        <translation>Haga clic en un objeto con contorno que no sea una hoja.</translation>
    </message>
    <message>
        <source>Click a leaf that has no outline.</source>
        <translation>Haga clic en una hoja que no tenga contorno.</translation>
    </message>
    <message>
        <source>Drag a line between the touching leaves.</source>
        <translation>Trace una línea entre las hojas que se tocan.</translation>
    </message>
    <message>
        <source>Drag a line through all the parts of one leaf.</source>
        <translation>Trace una línea que cruce todas las partes de una hoja.</translation>
    </message>
    <message>
        <source>Drag exactly along the leaf&apos;s edge.</source>
        <translation>Arrastre justo por el borde de la hoja.</translation>
    </message>
    <message>
        <source>Drag around the tape, tear or bubble.</source>
        <translation>Rodee la cinta, la rotura o la burbuja.</translation>
    </message>
    <message>
        <source>Drag around the part that was traced.</source>
        <translation>Rodee la zona que se calcó.</translation>
    </message>
    <message>
        <source>Zoom in, and drag a short line straight across a vein.</source>
        <translation>Acerque la imagen y trace una línea corta perpendicular a un nervio.</translation>
    </message>
    <message>
        <source>Click where the ants have missed a vein. Those that you release count towards the result.</source>
        <translation>Haga clic donde las hormigas hayan omitido un nervio. Las que suelte cuentan para el resultado.</translation>
    </message>
    <message>
        <source>Drag to move, and scroll to zoom.</source>
        <translation>Arrastre para mover y use la rueda para el zoom.</translation>
    </message>
    <message>
        <source>Paint vein</source>
        <translation>Pintar nervio</translation>
    </message>
    <message>
        <source>Paint non-vein</source>
        <translation>Pintar no nervio</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Drop a leaf</source>
        <translation>Quitar hoja</translation>
    </message>
    <message>
        <source>Add a leaf</source>
        <translation>Añadir hoja</translation>
    </message>
    <message>
        <source>Split leaves</source>
        <translation>Separar hojas</translation>
    </message>
    <message>
        <source>Join leaves</source>
        <translation>Unir hojas</translation>
    </message>
    <message>
        <source>Draw an outline</source>
        <translation>Dibujar contorno</translation>
    </message>
    <message>
        <source>Mask out</source>
        <translation>Excluir zona</translation>
    </message>
    <message>
        <source>Ants can be released only on a leaf.</source>
        <translation>Solo se pueden soltar hormigas sobre una hoja.</translation>
    </message>
    <message>
        <source>That stroke is not on a leaf, so training will ignore it. The background needs no labels.</source>
        <translation>Ese trazo no está sobre una hoja, así que el entrenamiento lo ignorará. El fondo no necesita marcas.</translation>
    </message>
    <message>
        <source>Drag over leaf that has no outline, staying inside it. Cross each of its colours.</source>
        <translation>Arrastre sobre la parte de hoja sin contorno, sin salirse de ella. Cruce cada uno de sus colores.</translation>
    </message>
    <message>
        <source>Drag over the paper, shadow or label that was taken for leaf, staying off the leaf.</source>
        <translation>Arrastre sobre el papel, la sombra o la etiqueta que se tomó por hoja, sin tocar la hoja.</translation>
    </message>
    <message>
        <source>Mark leaf</source>
        <translation>Marcar hoja</translation>
    </message>
    <message>
        <source>Mark background</source>
        <translation>Marcar fondo</translation>
    </message>
    <message>
        <source>That did not change any leaf. One that is done keeps its outline until you reopen it.</source>
        <translation>Eso no cambió ninguna hoja. Una hoja terminada conserva su contorno hasta que la reabra.</translation>
    </message>
    <message>
        <source>Click a scale bar, or drag between two marks on a ruler. The further apart they are, the better.</source>
        <translation>Haga clic en una barra de escala, o arrastre entre dos marcas de una regla. Cuanto más separadas, mejor.</translation>
    </message>
    <message>
        <source>Click a vein or an areole to find its row, or a numbered correction to pick it. Drag to move, and scroll to zoom.</source>
        <translation>Haga clic en un nervio o una aréola para ver su fila, o en una corrección numerada para elegirla. Arrastre para mover y use la rueda para acercar.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::Comparison</name>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ComparisonCanvas</name>
    <message>
        <source>The other method</source>
        <translation>El otro método</translation>
    </message>
</context>
<context>
    <name>nervure::ui::CurrentImage</name>
    <message>
        <source>Work on this image was cancelled.</source>
        <translation>Se canceló el trabajo en esta imagen.</translation>
    </message>
    <message>
        <source>Opening the image</source>
        <translation>Abriendo la imagen</translation>
    </message>
    <message>
        <source>Finding leaves</source>
        <translation>Buscando hojas</translation>
    </message>
    <message>
        <source>Finding veins</source>
        <translation>Buscando nervios</translation>
    </message>
    <message>
        <source>Correcting</source>
        <translation>Corrigiendo</translation>
    </message>
</context>
<context>
    <name>nervure::ui::CurrentTraits</name>
    <message>
        <source>Measuring was cancelled.</source>
        <translation>Se canceló la medición.</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Midiendo</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ExportCommands</name>
    <message>
        <source>&amp;Export all images…</source>
        <translation>&amp;Exportar todas…</translation>
    </message>
    <message>
        <source>Write masks, overlays and tables to a folder</source>
        <translation>Escribir máscaras, superposiciones y tablas en una carpeta</translation>
    </message>
    <message>
        <source>Export the selected images…</source>
        <translation>Exportar las seleccionadas…</translation>
    </message>
    <message>
        <source>The same, for the images selected in the list</source>
        <translation>Lo mismo, para las imágenes seleccionadas en la lista</translation>
    </message>
    <message>
        <source>R&amp;un on a folder…</source>
        <translation>&amp;Procesar una carpeta…</translation>
    </message>
    <message>
        <source>Use this project&apos;s settings and model on every image in a folder and those below it, without adding them</source>
        <translation>Aplicar los ajustes y el modelo de este proyecto a todas las imágenes de una carpeta y sus subcarpetas, sin añadirlas</translation>
    </message>
    <message>
        <source>Review the results</source>
        <translation>Revisar resultados</translation>
    </message>
    <message>
        <source>Go through them, worst first</source>
        <translation>Recorrerlos, empezando por los peores</translation>
    </message>
    <message>
        <source>Stopped. Export to the same folder again to carry on.</source>
        <translation>Detenido. Vuelva a exportar a la misma carpeta para continuar.</translation>
    </message>
    <message>
        <source>The labels or settings have changed since training.</source>
        <translation>Las marcas o los ajustes han cambiado desde el entrenamiento.</translation>
    </message>
    <message>
        <source>Training was stopped early.</source>
        <translation>El entrenamiento se detuvo antes de tiempo.</translation>
    </message>
    <message>
        <source>Your labels have not been trained on.</source>
        <translation>Aún no se ha entrenado con sus marcas.</translation>
    </message>
    <message>
        <source>The veins on screen, which would be exported, are not what your labels would give.</source>
        <translation>Los nervios en pantalla, que son los que se exportarían, no son los que darían sus marcas.</translation>
    </message>
    <message>
        <source>Train first</source>
        <translation>Entrenar primero</translation>
    </message>
    <message>
        <source>Export as on screen</source>
        <translation>Exportar lo que se ve</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Confirm scale</source>
        <translation>Confirmar escala</translation>
    </message>
    <message>
        <source>Choose the folder of images</source>
        <translation>Elija la carpeta de imágenes</translation>
    </message>
    <message>
        <source>Do all those images have the scale of the one on show?</source>
        <translation>¿Tienen todas esas imágenes la escala de la que se muestra?</translation>
    </message>
    <message>
        <source>Yes, all</source>
        <translation>Sí, todas</translation>
    </message>
    <message>
        <source>A resized image keeps its old dpi. To give them all one scale, first measure or type it on an image of the project.</source>
        <translation>Una imagen redimensionada conserva sus ppp anteriores. Para dar a todas la misma escala, mídala o escríbala primero en una imagen del proyecto.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Choose or make a folder for the results</source>
        <translation>Elija o cree una carpeta para los resultados</translation>
    </message>
    <message>
        <source>Listing the images</source>
        <translation>Listando las imágenes</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Corrections that were made in review, and are not in this project, will be lost. They are on %1 of the images, such as %2.</source>
        <translation>Se perderán las correcciones hechas en la revisión que no están en este proyecto. Imágenes afectadas: %1, como %2.</translation>
    </message>
    <message>
        <source>Replace the results in %1?</source>
        <translation>¿Reemplazar los resultados de %1?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n image(s) to %1.</source>
        <translation>
            <numerusform>Se exportó %n imagen a %1.</numerusform>
            <numerusform>Se exportaron %n imágenes a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rejected on review, and left out of the tables: %1.</source>
        <translation>Rechazadas en la revisión y excluidas de las tablas: %1.</translation>
    </message>
    <message>
        <source>Some images could not be exported.</source>
        <translation>Algunas imágenes no se pudieron exportar.</translation>
    </message>
    <message>
        <source>Use a new folder beside it</source>
        <translation>Usar una carpeta nueva al lado</translation>
    </message>
    <message>
        <source>Images that have not changed are not done again. Files that you have added or edited are kept.</source>
        <translation>Las imágenes que no han cambiado no se vuelven a procesar. Los archivos que haya añadido o editado se conservan.</translation>
    </message>
    <message>
        <source>The folder also holds results of images that are missing, or not in this export: %1 in all, such as %2.</source>
        <translation>La carpeta contiene además resultados de imágenes que faltan o que no están en esta exportación: %1 en total, como %2.</translation>
    </message>
    <message>
        <source>Keep the others</source>
        <translation>Conservar los demás</translation>
    </message>
    <message>
        <source>Delete the others</source>
        <translation>Eliminar los demás</translation>
    </message>
    <message>
        <source>Missing or unreadable, with their earlier results kept: %1.</source>
        <translation>Faltan o no se pueden leer, y conservan sus resultados anteriores: %1.</translation>
    </message>
    <message>
        <source>The folder holds results of images that are missing, or not in this export: %1 in all, such as %2. They cannot stay, since they were made with other settings or another version, or have the same names as these.</source>
        <translation>La carpeta contiene resultados de imágenes que faltan o que no están en esta exportación: %1 en total, como %2. No pueden quedarse, porque se hicieron con otros ajustes u otra versión, o se llaman igual que estas.</translation>
    </message>
    <message>
        <source>Some files have been kept under new names.</source>
        <translation>Algunos archivos se han conservado con otro nombre.</translation>
    </message>
    <message>
        <source>No, use each image&apos;s own</source>
        <translation>No, usar la de cada imagen</translation>
    </message>
    <message>
        <source>Each image will get the scale of a ruler in it, or else the scale that its file states, if any.</source>
        <translation>Cada imagen tomará la escala de la regla que contenga o, si no, la que indique su archivo, si la hay.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::FinishCommands</name>
    <message>
        <source>&amp;Done, next leaf</source>
        <translation>&amp;Terminada, siguiente</translation>
    </message>
    <message>
        <source>Store this leaf as it is, so that nothing changes it until you reopen it, and go to the next</source>
        <translation>Guardar esta hoja tal como está, de modo que nada la cambie hasta que la reabra, y pasar a la siguiente</translation>
    </message>
    <message>
        <source>All on this image are done</source>
        <translation>Terminar todas las de esta imagen</translation>
    </message>
    <message>
        <source>Re&amp;ject…</source>
        <translation>Rec&amp;hazar…</translation>
    </message>
    <message>
        <source>Leave this leaf out of the tables, and record why</source>
        <translation>Dejar esta hoja fuera de las tablas, y anotar el motivo</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>&amp;Reabrir</translation>
    </message>
    <message>
        <source>Let this leaf follow the model, the settings and your corrections again</source>
        <translation>Dejar que esta hoja vuelva a seguir el modelo, los ajustes y sus correcciones</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation>&amp;Nombre…</translation>
    </message>
    <message>
        <source>Give this leaf a name, and values of its own in your columns</source>
        <translation>Dar a esta hoja un nombre, y valores propios en sus columnas</translation>
    </message>
    <message>
        <source>Keep as a &amp;check</source>
        <translation>Reservar como &amp;control</translation>
    </message>
    <message>
        <source>Training leaves out the selected images. Under Checks, their done or traced leaves show how right the model is</source>
        <translation>El entrenamiento omite las imágenes seleccionadas. En «Controles», sus hojas terminadas o calcadas muestran cuánto acierta el modelo</translation>
    </message>
    <message>
        <source>Keep as a check</source>
        <translation>Reservar como control</translation>
    </message>
    <message>
        <source>Check the veins, and then press D again.</source>
        <translation>Compruebe los nervios y vuelva a pulsar D.</translation>
    </message>
    <message>
        <source>Describe a leaf</source>
        <translation>Describir una hoja</translation>
    </message>
    <message>
        <source>Marking leaves as done</source>
        <translation>Marcando hojas como terminadas</translation>
    </message>
    <message>
        <source>The leaf changed before it was stored, so it is still open.</source>
        <translation>La hoja cambió antes de guardarse, así que sigue abierta.</translation>
    </message>
    <message>
        <source>Reject a leaf</source>
        <translation>Rechazar una hoja</translation>
    </message>
    <message>
        <source>Mark as done</source>
        <translation>Marcar como terminada</translation>
    </message>
    <message>
        <source>Every leaf is done. Export them in step 5.</source>
        <translation>Todas las hojas están terminadas. Expórtelas en el paso 5.</translation>
    </message>
    <message>
        <source>Images done: %1 of %2.</source>
        <translation>Imágenes terminadas: %1 de %2.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ImageCommands</name>
    <message>
        <source>Add &amp;images…</source>
        <translation>Añadir &amp;imágenes…</translation>
    </message>
    <message>
        <source>Add scans or photographs. The files stay where they are</source>
        <translation>Añadir escaneos o fotografías. Los archivos se quedan donde están</translation>
    </message>
    <message>
        <source>Add images</source>
        <translation>Añadir imágenes</translation>
    </message>
    <message>
        <source>Add a &amp;folder…</source>
        <translation>Añadir &amp;carpeta…</translation>
    </message>
    <message>
        <source>Add every image in a folder and in the folders inside it</source>
        <translation>Añadir todas las imágenes de una carpeta y de sus subcarpetas</translation>
    </message>
    <message>
        <source>Add a folder of images</source>
        <translation>Añadir una carpeta de imágenes</translation>
    </message>
    <message>
        <source>Remove from pro&amp;ject</source>
        <translation>&amp;Quitar del proyecto</translation>
    </message>
    <message>
        <source>Find &amp;missing images…</source>
        <translation>&amp;Buscar imágenes perdidas…</translation>
    </message>
    <message>
        <source>&amp;Previous image</source>
        <translation>Imagen a&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Next image</source>
        <translation>Imagen &amp;siguiente</translation>
    </message>
    <message>
        <source>Undo all corrections</source>
        <translation>Deshacer correcciones</translation>
    </message>
    <message>
        <source>Go back to the leaves as Nervure found them in this image</source>
        <translation>Volver a las hojas tal como Nervure las encontró en esta imagen</translation>
    </message>
    <message>
        <source>Type a scale…</source>
        <translation>Escribir escala…</translation>
    </message>
    <message>
        <source>Enter the dpi or the size of a pixel, for this image or for several</source>
        <translation>Escribir los ppp o el tamaño de un píxel, para esta imagen o para varias</translation>
    </message>
    <message>
        <source>This size is right</source>
        <translation>Tamaño correcto</translation>
    </message>
    <message>
        <source>Confirm the file&apos;s scale for the selected images</source>
        <translation>Confirmar la escala del archivo para las imágenes seleccionadas</translation>
    </message>
    <message>
        <source>Confirm scale</source>
        <translation>Confirmar escala</translation>
    </message>
    <message>
        <source>Use the file&apos;s</source>
        <translation>Usar la del archivo</translation>
    </message>
    <message>
        <source>Go back to the scale that the file gives, for the selected images</source>
        <translation>Volver a la escala que indica el archivo, para las imágenes seleccionadas</translation>
    </message>
    <message>
        <source>Use the file&apos;s scale</source>
        <translation>Usar la escala del archivo</translation>
    </message>
    <message>
        <source>Next image without a scale</source>
        <translation>Siguiente imagen sin escala</translation>
    </message>
    <message>
        <source>Go to the next image whose scale is unknown or unconfirmed, with the ruler in hand</source>
        <translation>Ir a la siguiente imagen con escala desconocida o sin confirmar, con la regla graduada lista</translation>
    </message>
    <message>
        <source>No scale</source>
        <translation>Sin escala</translation>
    </message>
    <message>
        <source>Give the results of the selected images in pixels</source>
        <translation>Dar en píxeles los resultados de las imágenes seleccionadas</translation>
    </message>
    <message>
        <source>Clear scale</source>
        <translation>Quitar escala</translation>
    </message>
    <message>
        <source>Images are still being added. Try again when that has finished.</source>
        <translation>Aún se están añadiendo imágenes. Vuelva a intentarlo al terminar.</translation>
    </message>
    <message>
        <source>Adding images</source>
        <translation>Añadiendo imágenes</translation>
    </message>
    <message numerus="yes">
        <source>Added %n image(s).</source>
        <translation>
            <numerusform>Se añadió %n imagen.</numerusform>
            <numerusform>Se añadieron %n imágenes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) could not be added.</source>
        <translation>
            <numerusform>No se pudo añadir %n imagen.</numerusform>
            <numerusform>No se pudieron añadir %n imágenes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1 labelled pixels too?</source>
        <translation>¿Quitar también %1 píxeles marcados?</translation>
    </message>
    <message>
        <source>Labels go with their images. The image files are not deleted.</source>
        <translation>Las marcas se quitan junto con sus imágenes. Los archivos de imagen no se eliminan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Remove images</source>
        <translation>Quitar imágenes</translation>
    </message>
    <message>
        <source>No image is missing.</source>
        <translation>No falta ninguna imagen.</translation>
    </message>
    <message>
        <source>Choose the folder that now holds the images</source>
        <translation>Elija la carpeta que contiene ahora las imágenes</translation>
    </message>
    <message>
        <source>Looking for the images</source>
        <translation>Buscando las imágenes</translation>
    </message>
    <message>
        <source>Find missing images</source>
        <translation>Buscar imágenes perdidas</translation>
    </message>
    <message numerus="yes">
        <source>Found %n image(s).</source>
        <translation>
            <numerusform>Se encontró %n imagen.</numerusform>
            <numerusform>Se encontraron %n imágenes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some images were not found.</source>
        <translation>Algunas imágenes no se encontraron.</translation>
    </message>
    <message>
        <source>Use on all like it</source>
        <translation>Usar en similares</translation>
    </message>
    <message>
        <source>Correct every image that looks like this one as these strokes did</source>
        <translation>Corregir cada imagen parecida a esta como lo hicieron estos trazos</translation>
    </message>
    <message>
        <source>Stop using on all</source>
        <translation>Dejar de usar</translation>
    </message>
    <message>
        <source>Let strokes correct only the image that they are on</source>
        <translation>Hacer que los trazos corrijan solo la imagen en la que están</translation>
    </message>
    <message>
        <source>Number the leaves afresh</source>
        <translation>Renumerar las hojas</translation>
    </message>
    <message>
        <source>From 1 in reading order, with no gaps where leaves were dropped</source>
        <translation>Desde 1 y en orden de lectura, sin huecos donde se descartaron hojas</translation>
    </message>
    <message>
        <source>Read the ruler</source>
        <translation>Leer la regla</translation>
    </message>
    <message>
        <source>Take the scale from a ruler in the picture, for the selected images</source>
        <translation>Tomar la escala de una regla de la imagen, para las imágenes seleccionadas</translation>
    </message>
    <message>
        <source>Next unscaled</source>
        <translation>Otra sin escala</translation>
    </message>
    <message>
        <source>Reading rulers</source>
        <translation>Leyendo reglas graduadas</translation>
    </message>
    <message numerus="yes">
        <source>No ruler with a clear unit was found in %n image(s).</source>
        <translation>
            <numerusform>No se encontró ninguna regla con una unidad clara en %n imagen.</numerusform>
            <numerusform>No se encontró ninguna regla con una unidad clara en %n imágenes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Measure the ruler or the scale bar yourself, or type the scale.</source>
        <translation>Mida usted la regla o la barra de escala, o escriba la escala.</translation>
    </message>
    <message>
        <source>Remove leaves that are done too?</source>
        <translation>¿Quitar también las hojas terminadas?</translation>
    </message>
    <message>
        <source>They go with their images. The image files are not deleted.</source>
        <translation>Se van con sus imágenes. Los archivos de imagen no se eliminan.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ImportPreview</name>
    <message>
        <source>Read as</source>
        <translation>Leer como</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Labels with vein first, as in ilastik</source>
        <translation>Marcas con el nervio primero, como en ilastik</translation>
    </message>
    <message>
        <source>Labels with background first, as in Labkit</source>
        <translation>Marcas con el fondo primero, como en Labkit</translation>
    </message>
    <message>
        <source>Tracings of all the veins</source>
        <translation>Calcos de todos los nervios</translation>
    </message>
    <message>
        <source>Drawn on</source>
        <translation>Dibujado sobre</translation>
    </message>
    <message>
        <source>Whichever fits</source>
        <translation>La que encaje</translation>
    </message>
    <message>
        <source>The upright photograph</source>
        <translation>La fotografía derecha</translation>
    </message>
    <message>
        <source>The photograph as stored</source>
        <translation>La fotografía como está guardada</translation>
    </message>
    <message>
        <source>Check the import</source>
        <translation>Comprobar la importación</translation>
    </message>
    <message>
        <source>Files to import</source>
        <translation>Archivos que importar</translation>
    </message>
    <message>
        <source>The labels on their image</source>
        <translation>Las marcas sobre su imagen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Importando marcas</translation>
    </message>
    <message>
        <source>If it is right as shown, tick it.</source>
        <translation>Si está bien tal como se ve, marque su casilla.</translation>
    </message>
    <message>
        <source>Vein and non-vein seem to be swapped. Try reading it as labels with background first.</source>
        <translation>Nervio y no nervio parecen intercambiados. Pruebe a leerlo como marcas con el fondo primero.</translation>
    </message>
    <message>
        <source>It is not clear which colour means vein. Try reading it as labels with background first.</source>
        <translation>No está claro qué color significa nervio. Pruebe a leerlo como marcas con el fondo primero.</translation>
    </message>
    <message>
        <source>The photograph has a tag that turns it, and some programs ignore that. Say below what was drawn on.</source>
        <translation>La fotografía tiene una etiqueta que la gira, y algunos programas la ignoran. Indique abajo sobre cuál se dibujó.</translation>
    </message>
    <message>
        <source>It has been turned as the photograph is.</source>
        <translation>Se ha girado igual que la fotografía.</translation>
    </message>
    <message>
        <source>Reading the files again…</source>
        <translation>Leyendo de nuevo los archivos…</translation>
    </message>
    <message>
        <source>This looks like a mask of all the veins. Try reading it as a tracing.</source>
        <translation>Parece una máscara de todos los nervios. Pruebe a leerlo como calco.</translation>
    </message>
    <message>
        <source>What is drawn does not make one network. Try reading it as labels.</source>
        <translation>Lo dibujado no forma una sola red. Pruebe a leerlo como marcas.</translation>
    </message>
    <message>
        <source>Does the orange lie on the veins?</source>
        <translation>¿Queda el naranja sobre los nervios?</translation>
    </message>
    <message>
        <source>On %1: %2 vein pixels in orange, and %3 non-vein pixels in pink.</source>
        <translation>En %1: %2 píxeles de nervio en naranja y %3 píxeles de no nervio en rosa.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::LabelCommands</name>
    <message>
        <source>Label &amp;random pixels…</source>
        <translation>Marcar píxeles al &amp;azar…</translation>
    </message>
    <message>
        <source>Nervure shows one pixel at a time, and one key answers each</source>
        <translation>Nervure muestra los píxeles de uno en uno, y se responde con una tecla</translation>
    </message>
    <message>
        <source>&amp;Label files…</source>
        <translation>Archivos de &amp;marcas…</translation>
    </message>
    <message>
        <source>A &amp;folder of labels…</source>
        <translation>Una &amp;carpeta de marcas…</translation>
    </message>
    <message>
        <source>&amp;Tracing files…</source>
        <translation>&amp;Archivos de calcos…</translation>
    </message>
    <message>
        <source>A folder of t&amp;racings…</source>
        <translation>&amp;Una carpeta de calcos…</translation>
    </message>
    <message>
        <source>E&amp;xport labels…</source>
        <translation>&amp;Exportar marcas…</translation>
    </message>
    <message>
        <source>Write a PNG for each labelled image: 0 unlabelled, 1 vein, 2 not vein</source>
        <translation>Escribir un PNG por cada imagen marcada: 0 sin marcar, 1 nervio, 2 no nervio</translation>
    </message>
    <message>
        <source>&amp;Clear this image&apos;s labels…</source>
        <translation>&amp;Quitar marcas de esta imagen…</translation>
    </message>
    <message>
        <source>Clear every label on this image?</source>
        <translation>¿Quitar todas las marcas de esta imagen?</translation>
    </message>
    <message>
        <source>Undo brings them back, until you close the project.</source>
        <translation>«Deshacer» las recupera, mientras no cierre el proyecto.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Clear labels</source>
        <translation>Quitar marcas</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Importar marcas</translation>
    </message>
    <message>
        <source>Import tracings</source>
        <translation>Importar calcos</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) not named after an image of this project will be left out.</source>
        <translation>
            <numerusform>Se omitirá %n archivo que no lleva el nombre de una imagen de este proyecto.</numerusform>
            <numerusform>Se omitirán %n archivos que no llevan el nombre de una imagen de este proyecto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the rest</source>
        <translation>Importar el resto</translation>
    </message>
    <message>
        <source>Does %1 belong to %2?</source>
        <translation>¿Corresponde %1 a %2?</translation>
    </message>
    <message>
        <source>It is not named after any image of this project.</source>
        <translation>No lleva el nombre de ninguna imagen de este proyecto.</translation>
    </message>
    <message>
        <source>Yes, import it</source>
        <translation>Sí, importarlo</translation>
    </message>
    <message>
        <source>Whole leaves</source>
        <translation>Hojas enteras</translation>
    </message>
    <message>
        <source>Regions in mask files…</source>
        <translation>Regiones en máscaras…</translation>
    </message>
    <message>
        <source>A region that I draw</source>
        <translation>Una región que dibujaré</translation>
    </message>
    <message>
        <source>How much was traced?</source>
        <translation>¿Cuánto se calcó?</translation>
    </message>
    <message>
        <source>Within that, all that is not traced will count as non-vein.</source>
        <translation>Dentro de esa zona, todo lo que no esté calcado contará como no nervio.</translation>
    </message>
    <message>
        <source>Choose the folder of region masks</source>
        <translation>Elija la carpeta de máscaras de región</translation>
    </message>
    <message>
        <source>Importing labels</source>
        <translation>Importando marcas</translation>
    </message>
    <message numerus="yes">
        <source>Imported labels for %n image(s). Pixels that already had a label kept it.</source>
        <translation>
            <numerusform>Se importaron marcas para %n imagen. Los píxeles que ya tenían marca la conservan.</numerusform>
            <numerusform>Se importaron marcas para %n imágenes. Los píxeles que ya tenían marca la conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder for the labels</source>
        <translation>Elija una carpeta para las marcas</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>¿Reemplazar %n archivo de %1?</numerusform>
            <numerusform>¿Reemplazar %n archivos de %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Exporting labels</source>
        <translation>Exportando marcas</translation>
    </message>
    <message numerus="yes">
        <source>Exported the labels of %n image(s). They look black, since they hold only 0, 1 and 2.</source>
        <translation>
            <numerusform>Se exportaron las marcas de %n imagen. Se ven negras porque solo contienen 0, 1 y 2.</numerusform>
            <numerusform>Se exportaron las marcas de %n imágenes. Se ven negras porque solo contienen 0, 1 y 2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nervure::ui::Launcher</name>
    <message>
        <source>The language will change when Nervure next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Nervure.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::MainWindow</name>
    <message>
        <source>Unnamed project</source>
        <translation>Proyecto sin nombre</translation>
    </message>
    <message>
        <source>%1 – Nervure</source>
        <translation>%1 – Nervure</translation>
    </message>
    <message>
        <source>%1 (saving…)</source>
        <translation>%1 (guardando…)</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ManualWindow</name>
    <message>
        <source>Nervure&apos;s manual</source>
        <translation>Manual de Nervure</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The manual, which is in English, does not have those words.</source>
        <translation>El manual, que está en inglés, no contiene esas palabras.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::MeasureCommands</name>
    <message>
        <source>Remove corrections</source>
        <translation>Quitar correcciones</translation>
    </message>
    <message>
        <source>Go back to the veins as Nervure found them in this image</source>
        <translation>Volver a los nervios tal como Nervure los encontró en esta imagen</translation>
    </message>
    <message>
        <source>Remove regions</source>
        <translation>Quitar regiones</translation>
    </message>
    <message>
        <source>Remove all the regions from this image</source>
        <translation>Quitar todas las regiones de esta imagen</translation>
    </message>
    <message>
        <source>%1. A traced vein</source>
        <translation>%1. Un nervio calcado</translation>
    </message>
    <message>
        <source>%1. A deleted vein</source>
        <translation>%1. Un nervio eliminado</translation>
    </message>
    <message>
        <source>%1. A changed order</source>
        <translation>%1. Un orden cambiado</translation>
    </message>
    <message>
        <source>%1. The moved base</source>
        <translation>%1. La base movida</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Región %1</translation>
    </message>
    <message>
        <source>Remove one correction</source>
        <translation>Quitar una corrección</translation>
    </message>
    <message>
        <source>Remove one region</source>
        <translation>Quitar una región</translation>
    </message>
    <message>
        <source>%1. The marked tip</source>
        <translation>%1. El ápice marcado</translation>
    </message>
    <message>
        <source>%1. The marked midvein</source>
        <translation>%1. El nervio medio marcado</translation>
    </message>
    <message>
        <source>%1. An intersecondary</source>
        <translation>%1. Un intersecundario</translation>
    </message>
    <message>
        <source>%1. An erased stroke</source>
        <translation>%1. Un trazo borrado</translation>
    </message>
    <message>
        <source>%1. A lasso</source>
        <translation>%1. Un lazo</translation>
    </message>
    <message>
        <source>%1. An added secondary</source>
        <translation>%1. Un secundario añadido</translation>
    </message>
    <message>
        <source>Remove this correction</source>
        <translation>Quitar esta corrección</translation>
    </message>
    <message>
        <source>Take back the correction whose number you clicked on the picture</source>
        <translation>Retirar la corrección en cuyo número hizo clic en la imagen</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ModelCommands</name>
    <message>
        <source>Nervure models (*.json)</source>
        <translation>Modelos de Nervure (*.json)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Entrenar</translation>
    </message>
    <message>
        <source>Evolve rules from the labels on all the images</source>
        <translation>Hacer evolucionar reglas a partir de las marcas de todas las imágenes</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Hold the training where it is, or let it go on</source>
        <translation>Pausar el entrenamiento donde está, o reanudarlo</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>End the training and keep the rules so far</source>
        <translation>Terminar el entrenamiento y conservar las reglas obtenidas</translation>
    </message>
    <message>
        <source>&amp;Load a model…</source>
        <translation>&amp;Cargar modelo…</translation>
    </message>
    <message>
        <source>Use rules that were trained in another project</source>
        <translation>Usar reglas entrenadas en otro proyecto</translation>
    </message>
    <message>
        <source>Save the &amp;model…</source>
        <translation>&amp;Guardar modelo…</translation>
    </message>
    <message>
        <source>Write the rules to a file, for other projects or the command line</source>
        <translation>Escribir las reglas en un archivo, para otros proyectos o la línea de comandos</translation>
    </message>
    <message>
        <source>Load a model</source>
        <translation>Cargar un modelo</translation>
    </message>
    <message>
        <source>Replace this project&apos;s model?</source>
        <translation>¿Reemplazar el modelo de este proyecto?</translation>
    </message>
    <message>
        <source>Your labels stay, so you can train it again.</source>
        <translation>Sus marcas se conservan, así que puede volver a entrenarlo.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use evolved rules</source>
        <translation>Usar reglas evolutivas</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>Saved the model.</source>
        <translation>Se guardó el modelo.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::Plot</name>
    <message>
        <source>Plot of %1 against %2</source>
        <translation>Gráfico de %1 frente a %2</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ProjectCommands</name>
    <message>
        <source>Nervure projects (*%1)</source>
        <translation>Proyectos de Nervure (*%1)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Nuevo proyecto</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>&amp;Abrir proyecto…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>Open the samp&amp;les</source>
        <translation>Abrir &amp;los ejemplos</translation>
    </message>
    <message>
        <source>Three synthetic leaves, with some strokes already painted</source>
        <translation>Tres hojas sintéticas, con algunos trazos ya pintados</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Guardar proyecto c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>&amp;Guardar proyecto</translation>
    </message>
    <message>
        <source>Saved. Nervure also saves after every change.</source>
        <translation>Guardado. Nervure también guarda tras cada cambio.</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Abriendo el proyecto</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 ya no está ahí.</translation>
    </message>
    <message>
        <source>It may have been moved, or be on a disk that is not connected.</source>
        <translation>Puede que se haya movido o que esté en un disco no conectado.</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>Quitarlo de la lista</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>You can work on a copy and save that somewhere else.</source>
        <translation>Puede trabajar con una copia y guardarla en otro lugar.</translation>
    </message>
    <message>
        <source>Open a copy</source>
        <translation>Abrir una copia</translation>
    </message>
    <message>
        <source>Drawing the synthetic leaves</source>
        <translation>Dibujando las hojas sintéticas</translation>
    </message>
    <message>
        <source>These leaves are synthetic. Two already have strokes, so you can press Train.</source>
        <translation>Estas hojas son sintéticas. Dos ya tienen trazos, así que puede pulsar «Entrenar».</translation>
    </message>
    <message>
        <source>Open %1 again?</source>
        <translation>¿Volver a abrir %1?</translation>
    </message>
    <message>
        <source>Nervure ended while it was open. Every finished change was saved.</source>
        <translation>Nervure se cerró con el proyecto abierto. Se guardaron todos los cambios terminados.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message numerus="yes">
        <source>It has %n image(s), starting with %1, with their scales and corrections and %2 labelled pixels.</source>
        <translation>
            <numerusform>Tiene %n imagen, %1, con su escala, sus correcciones y %2 píxeles marcados.</numerusform>
            <numerusform>Tiene %n imágenes, empezando por %1, con sus escalas, sus correcciones y %2 píxeles marcados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry on with your unsaved work?</source>
        <translation>¿Continuar con su trabajo sin guardar?</translation>
    </message>
    <message>
        <source>Nervure ended before the work of %1 had a name.</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>Nervure se cerró antes de que el trabajo del %1 tuviera nombre.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminarlo</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Stop the work that is under way?</source>
        <translation>¿Detener el trabajo en curso?</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Detenerlo</translation>
    </message>
    <message>
        <source>Let it finish</source>
        <translation>Dejar que termine</translation>
    </message>
    <message>
        <source>It has no name yet. If you discard it, its labels, scales and corrections are lost.</source>
        <translation>Aún no tiene nombre. Si lo descarta, se perderán sus marcas, escalas y correcciones.</translation>
    </message>
    <message>
        <source>Save this project first?</source>
        <translation>¿Guardar antes este proyecto?</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Guardar el proyecto</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>hojas</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>Guardando el proyecto</translation>
    </message>
    <message>
        <source>Saved. From now on, every change is saved to this file at once.</source>
        <translation>Guardado. A partir de ahora, cada cambio se guarda al instante en este archivo.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::RandomPixelDialog</name>
    <message>
        <source>Label random pixels</source>
        <translation>Marcar píxeles al azar</translation>
    </message>
    <message>
        <source>Vein</source>
        <translation>Nervio</translation>
    </message>
    <message>
        <source>Non-vein</source>
        <translation>No nervio</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>No sé</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Is the marked pixel on a vein?</source>
        <translation>¿Está el píxel señalado sobre un nervio?</translation>
    </message>
    <message>
        <source>Label a pixel</source>
        <translation>Marcar un píxel</translation>
    </message>
    <message>
        <source>Take back a label</source>
        <translation>Retirar una marca</translation>
    </message>
    <message>
        <source>Every pixel of these leaves has a label.</source>
        <translation>Todos los píxeles de estas hojas tienen marca.</translation>
    </message>
    <message>
        <source>So far: %1 vein, %2 non-vein. Each answer is saved at once.</source>
        <translation>Hasta ahora: %1 de nervio, %2 de no nervio. Cada respuesta se guarda al instante.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::Review</name>
    <message>
        <source>That was cancelled.</source>
        <translation>Se canceló.</translation>
    </message>
    <message>
        <source>Updating the tables</source>
        <translation>Actualizando las tablas</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Marking leaves as done</source>
        <translation>Marcando hojas como terminadas</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ReviewCommands</name>
    <message>
        <source>Re&amp;view a folder of results…</source>
        <translation>Re&amp;visar carpeta de resultados…</translation>
    </message>
    <message>
        <source>Go through the results of an earlier run, worst first</source>
        <translation>Recorrer los resultados de una ejecución anterior, empezando por los peores</translation>
    </message>
    <message>
        <source>Choose a folder of results</source>
        <translation>Elija una carpeta de resultados</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Volver a la revisión</translation>
    </message>
    <message>
        <source>Show the review where you left it</source>
        <translation>Mostrar la revisión donde la dejó</translation>
    </message>
    <message>
        <source>The tables of the last review are still being written. Try again in a moment.</source>
        <translation>Aún se están escribiendo las tablas de la última revisión. Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>Reading the results</source>
        <translation>Leyendo los resultados</translation>
    </message>
    <message>
        <source>These results were made with other settings than this project&apos;s. Use theirs?</source>
        <translation>Estos resultados se obtuvieron con ajustes distintos de los del proyecto. ¿Usar los de los resultados?</translation>
    </message>
    <message>
        <source>You would then see the veins that you are correcting. Their model takes the place of this project&apos;s, whose labels stay.</source>
        <translation>Así vería los nervios que está corrigiendo. El modelo de los resultados reemplaza al de este proyecto, cuyas marcas se conservan.</translation>
    </message>
    <message>
        <source>Use theirs</source>
        <translation>Usar esos ajustes</translation>
    </message>
    <message>
        <source>Keep the project&apos;s</source>
        <translation>Mantener los del proyecto</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use the results&apos; settings</source>
        <translation>Usar los ajustes de los resultados</translation>
    </message>
    <message>
        <source>This image could not be read, so it cannot be corrected.</source>
        <translation>No se pudo leer esta imagen, así que no se puede corregir.</translation>
    </message>
    <message>
        <source>Opening the image</source>
        <translation>Abriendo la imagen</translation>
    </message>
    <message>
        <source>Add images</source>
        <translation>Añadir imágenes</translation>
    </message>
    <message>
        <source>Corrections to this image go into the results. Ctrl+R returns to the review.</source>
        <translation>Las correcciones de esta imagen pasan a los resultados. Ctrl+R vuelve a la revisión.</translation>
    </message>
    <message>
        <source>The project gives this image another scale, so the numbers that you see will differ from the results&apos;.</source>
        <translation>El proyecto da a esta imagen otra escala, así que las cifras que vea diferirán de las de los resultados.</translation>
    </message>
    <message>
        <source>The results have %1.</source>
        <translation>Los resultados tienen %1.</translation>
    </message>
    <message>
        <source>Some files have been kept under new names.</source>
        <translation>Algunos archivos se han conservado con otro nombre.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ReviewWindow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Leaves: %1</source>
        <translation>Hojas: %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Con avisos</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>Sin revisar</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>Review of %1 – Nervure</source>
        <translation>Revisión de %1 – Nervure</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Leave the chosen images out of the tables of traits</source>
        <translation>Excluir las imágenes elegidas de las tablas de rasgos</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>Take the verdict back</source>
        <translation>Retirar la decisión</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Open the image in the main window. Your corrections go into these results</source>
        <translation>Abrir la imagen en la ventana principal. Sus correcciones pasan a estos resultados</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Abrir el informe</translation>
    </message>
    <message>
        <source>Show the report in your web browser</source>
        <translation>Mostrar el informe en su navegador</translation>
    </message>
    <message>
        <source>Update the tables</source>
        <translation>Actualizar tablas</translation>
    </message>
    <message>
        <source>They are updated as you go. Use this if that has failed</source>
        <translation>Se actualizan sobre la marcha. Use esto si eso ha fallado</translation>
    </message>
    <message>
        <source>Updating the tables…</source>
        <translation>Actualizando las tablas…</translation>
    </message>
    <message>
        <source>The tables are up to date.</source>
        <translation>Las tablas están al día.</translation>
    </message>
    <message>
        <source>The tables are not up to date. %1</source>
        <translation>Las tablas no están al día. %1</translation>
    </message>
    <message>
        <source>Accepted: %1 · Rejected: %2 · Not reviewed: %3 · %4</source>
        <translation>Aceptadas: %1 · Rechazadas: %2 · Sin revisar: %3 · %4</translation>
    </message>
    <message>
        <source>There are no such images.</source>
        <translation>No hay imágenes de ese tipo.</translation>
    </message>
    <message>
        <source>Mark the chosen images as done, so that no later run changes them, and go to the next</source>
        <translation>Marcar las imágenes elegidas como terminadas, para que ningún proceso posterior las cambie, y pasar a la siguiente</translation>
    </message>
</context>
<context>
    <name>nervure::ui::SceneBuilder</name>
    <message>
        <source>Computing the feature</source>
        <translation>Calculando la característica</translation>
    </message>
    <message>
        <source>Drawing the rules</source>
        <translation>Dibujando las reglas</translation>
    </message>
    <message>
        <source>Finding the rule&apos;s pixels</source>
        <translation>Buscando los píxeles de la regla</translation>
    </message>
    <message>
        <source>Drawing the stage</source>
        <translation>Dibujando la etapa</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>Solo %1</translation>
    </message>
    <message>
        <source>The pixels inside the selected rule</source>
        <translation>Los píxeles que cumplen la regla seleccionada</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazada</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminada</translation>
    </message>
    <message>
        <source>The pixels inside the newest rule</source>
        <translation>Los píxeles dentro de la regla más reciente</translation>
    </message>
</context>
<context>
    <name>nervure::ui::SettingsForm</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar «%1»</translation>
    </message>
</context>
<context>
    <name>nervure::ui::SpecimenModel</name>
    <message>
        <source>Describe a specimen</source>
        <translation>Describir un espécimen</translation>
    </message>
</context>
<context>
    <name>nervure::ui::Survey</name>
    <message>
        <source>Measuring all images</source>
        <translation>Midiendo todas las imágenes</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ThumbnailGrid</name>
    <message>
        <source>Images, worst first</source>
        <translation>Imágenes, las peores primero</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
</context>
<context>
    <name>nervure::ui::Trainer</name>
    <message>
        <source>Use evolved rules</source>
        <translation>Usar reglas evolutivas</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>Sweeping k and the starting width</source>
        <translation>Explorando k y la amplitud inicial</translation>
    </message>
</context>
<context>
    <name>nervure::ui::TraitLayer</name>
    <message>
        <source>Colouring</source>
        <translation>Coloreando</translation>
    </message>
    <message>
        <source>No veins</source>
        <translation>Sin nervios</translation>
    </message>
    <message>
        <source>No closed areoles</source>
        <translation>Sin aréolas cerradas</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Región %1</translation>
    </message>
</context>
<context>
    <name>nervure::ui::VeinTools</name>
    <message>
        <source>Click a false vein. With Shift, only the stretch between two junctions goes.</source>
        <translation>Haga clic en un nervio falso. Con Mayús, solo se elimina el tramo entre dos uniones.</translation>
    </message>
    <message>
        <source>Click a vein to give it the order that is chosen beside the tool.</source>
        <translation>Haga clic en un nervio para asignarle el orden elegido junto a la herramienta.</translation>
    </message>
    <message>
        <source>Click where the petiole meets the blade.</source>
        <translation>Haga clic donde el pecíolo se une a la lámina.</translation>
    </message>
    <message>
        <source>Drag around the part to measure. Or click each corner, and double-click the last.</source>
        <translation>Rodee la zona que quiere medir. O haga clic en cada vértice y doble clic en el último.</translation>
    </message>
    <message>
        <source>The veins are not ready yet.</source>
        <translation>Los nervios aún no están listos.</translation>
    </message>
    <message>
        <source>There are no veins to correct. Choose a method in step 3.</source>
        <translation>No hay nervios que corregir. Elija un método en el paso 3.</translation>
    </message>
    <message>
        <source>Both ends must be on a leaf.</source>
        <translation>Ambos extremos deben estar sobre una hoja.</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>Calcando</translation>
    </message>
    <message>
        <source>That line leaves the leaf. Trace the vein in shorter steps.</source>
        <translation>Esa línea se sale de la hoja. Calque el nervio en tramos más cortos.</translation>
    </message>
    <message>
        <source>Trace a vein</source>
        <translation>Calcar nervio</translation>
    </message>
    <message>
        <source>There is no vein there.</source>
        <translation>Ahí no hay ningún nervio.</translation>
    </message>
    <message>
        <source>With no base, veins have width classes and no orders. Use Move the base first.</source>
        <translation>Sin base, los nervios tienen clases de grosor y no órdenes. Use primero «Mover la base».</translation>
    </message>
    <message>
        <source>Set a vein&apos;s order</source>
        <translation>Asignar orden a un nervio</translation>
    </message>
    <message>
        <source>Delete part of a vein</source>
        <translation>Eliminar parte de un nervio</translation>
    </message>
    <message>
        <source>Delete a vein</source>
        <translation>Eliminar nervio</translation>
    </message>
    <message>
        <source>The base must be on a leaf.</source>
        <translation>La base debe estar sobre una hoja.</translation>
    </message>
    <message>
        <source>Move the base</source>
        <translation>Mover la base</translation>
    </message>
    <message>
        <source>That region holds no leaf.</source>
        <translation>Esa región no contiene ninguna hoja.</translation>
    </message>
    <message>
        <source>Draw a region</source>
        <translation>Dibujar región</translation>
    </message>
    <message>
        <source>Click where the midvein meets the margin.</source>
        <translation>Haga clic donde el nervio medio llega al margen.</translation>
    </message>
    <message>
        <source>Click a vein that is part of the midvein.</source>
        <translation>Haga clic en un nervio que forme parte del nervio medio.</translation>
    </message>
    <message>
        <source>Mark the midvein</source>
        <translation>Marcar el nervio medio</translation>
    </message>
    <message>
        <source>Only a leaf with a midvein has intersecondaries.</source>
        <translation>Solo una hoja con nervio medio tiene intersecundarios.</translation>
    </message>
    <message>
        <source>The tip must be on a leaf.</source>
        <translation>El ápice debe estar sobre una hoja.</translation>
    </message>
    <message>
        <source>Mark the tip</source>
        <translation>Marcar el ápice</translation>
    </message>
    <message>
        <source>Draw a vein</source>
        <translation>Dibujar un nervio</translation>
    </message>
    <message>
        <source>Erase veins</source>
        <translation>Borrar nervios</translation>
    </message>
    <message>
        <source>Delete the veins in a lasso</source>
        <translation>Eliminar los nervios de un lazo</translation>
    </message>
    <message>
        <source>Click along the missing vein. It ends on a vein, or with a double click or Escape.</source>
        <translation>Haga clics a lo largo del nervio omitido. Termina en un nervio, o con doble clic o Escape.</translation>
    </message>
    <message>
        <source>Click a secondary to count it or stop counting it. Click near the end of a missing one to trace it.</source>
        <translation>Haga clic en un secundario para contarlo o dejar de contarlo. Haga clic cerca del extremo de uno omitido para calcarlo.</translation>
    </message>
    <message>
        <source>Drag along a missing vein. Only what the pen touches changes. The keys [ and ] change its width.</source>
        <translation>Arrastre a lo largo de un nervio omitido. Solo cambia lo que toca el lápiz. Las teclas [ y ] cambian su anchura.</translation>
    </message>
    <message>
        <source>Drag over false veins. Only what the eraser touches goes. The keys [ and ] change its width.</source>
        <translation>Arrastre sobre los nervios falsos. Solo desaparece lo que toca la goma. Las teclas [ y ] cambian su anchura.</translation>
    </message>
    <message>
        <source>Drag around the veins to delete. Or click each corner, and double-click the last.</source>
        <translation>Arrastre alrededor de los nervios que quiera eliminar. O haga clic en cada esquina, y doble clic en la última.</translation>
    </message>
    <message>
        <source>This leaf is done. Reopen it to correct it.</source>
        <translation>Esta hoja está terminada. Reábrala para corregirla.</translation>
    </message>
    <message>
        <source>There is no leaf there.</source>
        <translation>Ahí no hay ninguna hoja.</translation>
    </message>
    <message>
        <source>Only a leaf with a midvein has secondaries. Use Mark the midvein first.</source>
        <translation>Solo una hoja con nervio medio tiene secundarios. Use antes «Marcar el nervio medio».</translation>
    </message>
    <message>
        <source>That is the midvein.</source>
        <translation>Ese es el nervio medio.</translation>
    </message>
    <message>
        <source>Count a secondary</source>
        <translation>Contar un secundario</translation>
    </message>
    <message>
        <source>That region holds no leaf that is still open.</source>
        <translation>Esa región no contiene ninguna hoja que siga abierta.</translation>
    </message>
</context>
<context>
    <name>nervure::ui::ViewCommands</name>
    <message>
        <source>&amp;Move the image</source>
        <translation>&amp;Mover la imagen</translation>
    </message>
    <message>
        <source>Drag to move the image. The right button does so with any tool</source>
        <translation>Arrastre para mover la imagen. El botón derecho lo hace con cualquier herramienta</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>&amp;Vein</source>
        <translation>&amp;Nervio</translation>
    </message>
    <message>
        <source>Label vein pixels</source>
        <translation>Marcar píxeles de nervio</translation>
    </message>
    <message>
        <source>&amp;Non-vein</source>
        <translation>N&amp;o nervio</translation>
    </message>
    <message>
        <source>Label pixels that are not vein</source>
        <translation>Marcar píxeles que no son nervio</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>Remove labels</source>
        <translation>Quitar marcas</translation>
    </message>
    <message>
        <source>Measure a ruler</source>
        <translation>Medir una regla</translation>
    </message>
    <message>
        <source>Drop a leaf</source>
        <translation>Quitar hoja</translation>
    </message>
    <message>
        <source>Leave out something that is not a leaf</source>
        <translation>Dejar fuera algo que no es una hoja</translation>
    </message>
    <message>
        <source>Add a leaf</source>
        <translation>Añadir hoja</translation>
    </message>
    <message>
        <source>Take in a leaf that was missed</source>
        <translation>Incluir una hoja que no se detectó</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Part leaves that touch</source>
        <translation>Separar hojas que se tocan</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Count several leaflets or pieces as one leaf</source>
        <translation>Contar varios folíolos o fragmentos como una sola hoja</translation>
    </message>
    <message>
        <source>Draw outline</source>
        <translation>Dibujar contorno</translation>
    </message>
    <message>
        <source>Draw a leaf&apos;s outline yourself</source>
        <translation>Dibujar a mano el contorno de una hoja</translation>
    </message>
    <message>
        <source>Mask out</source>
        <translation>Excluir zona</translation>
    </message>
    <message>
        <source>Leave tape, a tear or a bubble out of a leaf</source>
        <translation>Excluir de una hoja una cinta, una rotura o una burbuja</translation>
    </message>
    <message>
        <source>Draw a profile</source>
        <translation>Dibujar perfil</translation>
    </message>
    <message>
        <source>Drag across a vein to plot it against the filter</source>
        <translation>Arrastre a través de un nervio para compararlo con el filtro en un gráfico</translation>
    </message>
    <message>
        <source>Release ants</source>
        <translation>Soltar hormigas</translation>
    </message>
    <message>
        <source>Click a spot to let more ants loose there</source>
        <translation>Haga clic en un punto para soltar ahí más hormigas</translation>
    </message>
    <message>
        <source>Trace a vein</source>
        <translation>Calcar nervio</translation>
    </message>
    <message>
        <source>Delete a vein</source>
        <translation>Eliminar nervio</translation>
    </message>
    <message>
        <source>Click a false vein to take it out</source>
        <translation>Haga clic en un nervio falso para eliminarlo</translation>
    </message>
    <message>
        <source>Set order to</source>
        <translation>Asignar orden</translation>
    </message>
    <message>
        <source>Click a vein to give it this order. Its branches follow</source>
        <translation>Haga clic en un nervio para asignarle este orden. Sus ramas se adaptan</translation>
    </message>
    <message>
        <source>Move the base</source>
        <translation>Mover la base</translation>
    </message>
    <message>
        <source>Say where the veins enter the blade</source>
        <translation>Indicar dónde entran los nervios en la lámina</translation>
    </message>
    <message>
        <source>Draw a region</source>
        <translation>Dibujar región</translation>
    </message>
    <message>
        <source>Measure a part of the leaf as well as the whole</source>
        <translation>Medir una zona de la hoja además de la hoja entera</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Se deshizo: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Smaller brush</source>
        <translation>Pincel más &amp;fino</translation>
    </message>
    <message>
        <source>&amp;Larger brush</source>
        <translation>Pincel más &amp;grueso</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Encajar</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>Mostrar la imagen entera</translation>
    </message>
    <message>
        <source>&amp;Actual pixels</source>
        <translation>&amp;Píxeles reales</translation>
    </message>
    <message>
        <source>Zoom to the next l&amp;eaf</source>
        <translation>Ir a la &amp;hoja siguiente</translation>
    </message>
    <message>
        <source>Fill the view with each leaf in turn, and then show them all again</source>
        <translation>Llenar la vista con cada hoja por turno, y luego volver a mostrarlas todas</translation>
    </message>
    <message>
        <source>&amp;Hide overlay</source>
        <translation>&amp;Ocultar superposición</translation>
    </message>
    <message>
        <source>Flick everything off the image, and on again</source>
        <translation>Ocultar todo lo que hay sobre la imagen, y volver a mostrarlo</translation>
    </message>
    <message>
        <source>Leaf and scale</source>
        <translation>Hoja y escala</translation>
    </message>
    <message>
        <source>Label</source>
        <comment>a step</comment>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>a step</comment>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>a step</comment>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Export</source>
        <comment>a step</comment>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Leaf %1 of %2</source>
        <translation>Hoja %1 de %2</translation>
    </message>
    <message>
        <source>Next leaf</source>
        <translation>Hoja siguiente</translation>
    </message>
    <message>
        <source>Mark leaf</source>
        <translation>Marcar hoja</translation>
    </message>
    <message>
        <source>Draw a stroke on leaf that was missed, and it is taken in up to its edge</source>
        <translation>Dibuje un trazo sobre la parte de hoja que falta, y se incluirá hasta su borde</translation>
    </message>
    <message>
        <source>Mark background</source>
        <translation>Marcar fondo</translation>
    </message>
    <message>
        <source>Draw a stroke on something that is not leaf, and it is left out up to its edge</source>
        <translation>Dibuje un trazo sobre algo que no es hoja, y se excluirá hasta su borde</translation>
    </message>
    <message>
        <source>Mark the tip</source>
        <translation>Marcar el ápice</translation>
    </message>
    <message>
        <source>Say where the midvein ends. The other veins follow</source>
        <translation>Indicar dónde termina el nervio medio. Los demás nervios se ajustan</translation>
    </message>
    <message>
        <source>Mark the midvein</source>
        <translation>Marcar el nervio medio</translation>
    </message>
    <message>
        <source>Say which vein is the midvein. The other veins follow</source>
        <translation>Indicar cuál es el nervio medio. Los demás nervios se ajustan</translation>
    </message>
    <message>
        <source>Set the scale by clicking a scale bar, or dragging along a ruler</source>
        <translation>Fijar la escala con un clic en una barra de escala, o arrastrando a lo largo de una regla</translation>
    </message>
    <message>
        <source>Click points along a missing vein, and it is traced between them</source>
        <translation>Haga clic en puntos de un nervio omitido, y se calcará entre ellos</translation>
    </message>
    <message>
        <source>Secondaries</source>
        <translation>Secundarios</translation>
    </message>
    <message>
        <source>One click counts a secondary, stops counting it, or traces a missing one</source>
        <translation>Un clic cuenta un secundario, deja de contarlo o calca uno omitido</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Draw a missing vein freehand. The model does not learn from it</source>
        <translation>Dibujar a mano alzada un nervio omitido. El modelo no aprende de ello</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Erase veins where you drag. The model does not learn from it</source>
        <translation>Borrar los nervios por donde arrastre. El modelo no aprende de ello</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Delete all the veins inside a line that you draw</source>
        <translation>Eliminar todos los nervios dentro de una línea que dibuje</translation>
    </message>
</context>
<context>
    <name>nervure::ui::WindowCommands</name>
    <message>
        <source>F&amp;ull screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>Read about this step</source>
        <translation>Leer sobre este paso</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>From a scan to a table, with pictures</source>
        <translation>Del escaneo a la tabla, con ilustraciones</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>T&amp;eclas</translation>
    </message>
    <message>
        <source>&amp;About Nervure, and how to cite it</source>
        <translation>&amp;Acerca de Nervure y cómo citarlo</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
</context>
<context>
    <name>nervure::ui::WorkArea</name>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Brush width</source>
        <translation>Grosor del pincel</translation>
    </message>
    <message>
        <source>The width of the brush, in the image&apos;s pixels. The keys [ and ] change it.</source>
        <translation>El grosor del pincel, en píxeles de la imagen. Las teclas [ y ] lo cambian.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
</context>
</TS>
