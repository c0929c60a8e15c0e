import type { Story } from '../story.ts';

export interface Translation extends Pick<Story, 'title' | 'standfirst' | 'body'> {
  picture?: { alt: string; caption: string };
  /** What the original still said when it was translated, and what it says now. */
  slip?: { was: string; is: string };
}

const notice = `<p><em>Contenido de muestra de un periódico inventado. Lo ha traducido del inglés un modelo de
  lenguaje, y ninguna persona lo ha revisado.</em></p>`;

/** By the title of the original. A language model wrote them, and no person has reviewed them. */
export const spanishStories: Partial<Record<string, Translation>> = {
  'Swing bridge reopens, and the town is one place again': {
    title: 'Reabre el puente giratorio y la ciudad vuelve a ser una',
    standfirst:
      'Tras catorce meses y un desvío de siete millas, las dos orillas del Marrow quedan a noventa ' +
      'segundos. El primero en cruzar fue un autobús escolar.',
    picture: {
      alt: 'Un puente giratorio de hierro sobre la boca de un río, con barcos debajo y casas en ambas orillas.',
      caption: 'El puente gira sobre un rodamiento nuevo, pero conserva casi todo su hierro original.',
    },
    body: `
      <p>El puente giratorio reabrió ayer a las siete de la mañana, catorce meses después de atascarse a medio
      camino con una draga esperando a un lado y la leche al otro. Unas seiscientas personas salieron bajo la
      llovizna a ver cómo una calle volvía a ser una calle.</p>
      <p>Estaba previsto cortar una cinta, pero el autobús escolar de la línea 4 llegó antes de hora y el
      guarda le dio paso. La alcaldía la cortó después, entre un camión de andamios y una mujer en
      triciclo.</p>
      <p>El puente es el único paso entre el casco antiguo y Westside, y lo cruzan unos 5200 vehículos al día.
      Mientras estuvo cerrado, los conductores daban un rodeo de siete millas por Kiln Bridge. Los peatones
      dependían de una lancha de doce plazas, que hizo 31.000 travesías y no podía navegar en bajamar.</p>
      <p>«Mi madre vive a trescientas yardas de mi casa», contó una vecina de Ropewalk que esperaba ante la
      barrera desde las seis. «Veo cuándo enciende la luz. Tardaba veinticinco minutos en llegar, y ahora ya
      no tengo ninguna excusa».</p>
      <h2>Por qué se tardó tanto</h2>
      <p>La reparación debía durar cinco meses y costar 2,1 millones de libras. La factura final es de 3,4
      millones. Los ingenieros contaban con cambiar la corona de rodillos sobre la que gira el tramo, de 380
      toneladas, pero al levantarlo vieron que el carril de hierro se había agrietado en cuatro puntos. El
      agua salada entraba por un desagüe que no figura en ningún plano.</p>
      <p>Hubo que fundir un carril nuevo en ocho piezas, y las dos primeras se rechazaron. Después, la obra se
      paró seis semanas porque la grúa flotante hacía falta en otro sitio.</p>
      <p>«Quienes lo construyeron contaban con que alguien se metiera debajo cada semana con un bote de
      grasa», explicó el ingeniero de puentes del condado. «Durante unos noventa años, alguien lo hizo. Luego
      se suprimió el puesto, y el puente aguantó otros treinta. Sinceramente, no puedo llamar a eso un fallo
      de diseño».</p>
      <p>El condado pagará 2,6 millones de libras y la junta del puerto, 500.000. Las 300.000 restantes
      corresponden al municipio, que las ha sacado de sus reservas. Dentro de tres meses se espera una
      revisión independiente de las actas de inspección, que el ayuntamiento ha prometido publicar
      íntegra.</p>
      <h2>Lo que ha costado</h2>
      <p>Los comerciantes de la orilla oeste calculan que la caja bajó cerca de un tercio. Cerraron dos de las
      diecinueve tiendas de Bridge Approach, y un fondo de ayuda de 60.000 libras se agotó en diez semanas. La
      dueña de la tienda de efectos navales resistió repartiendo los pedidos en bote.</p>
      <p>«La gente encuentra otro sitio donde comprar sus cabos, y se acostumbra», dijo. «Estoy encantada con
      el puente. Pero esta mañana no recupero a mis clientes. Recupero la ocasión de pedirles que
      vuelvan».</p>
      <p>El servicio de ambulancias retirará a fin de mes el vehículo de refuerzo que tenía en Westside. La
      lancha hace su último viaje esta semana. Su patrón ha recibido una tarjeta firmada por 400 pasajeros y
      cierta cantidad de whisky.</p>
      <h2>Qué cambia</h2>
      <ul>
        <li><strong>Las aperturas son más cortas.</strong> Unos motores eléctricos giran el tramo en dos
        minutos, y la calle debería quedar cortada seis en total, frente a los once de antes.</li>
        <li><strong>Se respeta la hora punta.</strong> El puente no se abrirá para embarcaciones de recreo
        entre las ocho y las nueve de la mañana. Los pesqueros y el bote salvavidas mantienen su
        prioridad.</li>
        <li><strong>La acera es más ancha.</strong> Del lado del mar ya pueden cruzarse dos sillas de
        ruedas.</li>
        <li><strong>Los autobuses vuelven a su recorrido.</strong> Se ha retirado la parada provisional de
        Kiln Bridge.</li>
      </ul>
      <p>El límite de peso sigue en dieciocho toneladas, y el mes que viene habrá dos cierres nocturnos para
      ajustar el rodamiento una vez asentado. La campana de aviso, que el proyecto sustituía por un tono
      electrónico, ha vuelto a su sitio tras una recogida de firmas.</p>
      <p>El condado busca además un auxiliar de mantenimiento a tiempo parcial. Entre sus tareas está meterse
      debajo una vez por semana con un bote de grasa.</p>
      ${notice}`,
  },
  'What a year on the seabed taught the Sound’s tidal turbine': {
    title: 'Lo que la turbina del estrecho aprendió en un año bajo el mar',
    standfirst:
      'Cumplió su horario, superó el invierno y no golpeó a ninguna foca. Queda un problema: su ' +
      'electricidad cuesta el triple que la eólica.',
    picture: {
      alt: 'Una turbina en el fondo del mar, con peces que nadan junto a sus palas.',
      caption: 'El rotor mide dieciséis metros y da unas doce vueltas por minuto.',
    },
    body: `
      <p>Treinta y cinco metros por debajo de la ruta del ferri de Skerrow se alza una máquina tan alta como
      el ayuntamiento, que casi nadie en la ciudad ha visto. La turbina mareomotriz se sumergió en el estrecho
      hace un año. Sus operadores acaban de publicar los primeros resultados completos, que permiten responder
      a algunas de las preguntas de entonces.</p>
      <h2>¿Cómo funciona?</h2>
      <p>Casi como un aerogenerador. Dos veces al día la marea llena la bahía y otras dos la vacía, colándose
      entre Gannet Point y la isla a velocidades de hasta seis nudos. El agua de mar es más de 800 veces más
      densa que el aire, así que un rotor modesto en una corriente viva hace el trabajo de otro mucho mayor en
      una colina. Con cada cambio de marea, las palas se orientan hacia el otro lado.</p>
      <p>La potencia crece con el cubo de la velocidad del agua. Una corriente el doble de rápida rinde ocho
      veces más. Por eso el lugar se eligió con un margen de pocas esloras, y por eso las mareas vivas de cada
      quincena producen mucho más que las muertas.</p>
      <h2>¿Cuánto produjo?</h2>
      <p>La máquina, de un megavatio, entregó 2900 megavatios hora, lo que consumen unos mil hogares. Es un
      tercio de lo que daría a pleno rendimiento todo el año, y se aparta menos de un cuatro por ciento de lo
      previsto.</p>
      <p>La exactitud importa más que el total. Nadie sabe cuánto viento hará dentro de tres semanas, pero la
      ingeniera del proyecto tiene una tabla con la producción de cada cuarto de hora hasta el día del
      desguace. «Paramos cuatro veces al día, con el repunte de la marea», dijo. «Pero avisamos con veinte
      años de antelación».</p>
      <h2>¿Y la fauna?</h2>
      <p>Fue la principal objeción en la consulta pública, porque unas noventa focas grises descansan en los
      Stacks. La licencia exigía sonar, cámaras y micrófonos submarinos, y que las grabaciones se enviaran a
      un equipo universitario independiente.</p>
      <p>Este registró 1140 acercamientos de focas y 260 de marsopas, y ninguna colisión. La mayoría de los
      animales pasaba con el agua quieta y las palas paradas. Cuando el rotor giraba, solían desviarse a unos
      treinta metros, al parecer porque lo oían.</p>
      <p>Quien dirigió el estudio añade dos reservas. Las cámaras no servían de noche ni con agua turbia, de
      modo que más de la mitad del tiempo solo hay datos del sonar. Y un animal que esquiva una turbina tiene
      el resto del estrecho para nadar. Una hilera de ellas podría ser una valla.</p>
      <h2>¿Qué salió mal?</h2>
      <p>Sobre todo, las bellotas de mar. Se fijaron a las palas a principios del verano y redujeron la
      producción un seis por ciento antes de que los buzos pudieran rasparlas. Una franja pintada con silicona
      resbaladiza quedó casi limpia, y todo el rotor recibirá el mismo tratamiento.</p>
      <p>También entró agua en un conector. La pieza costó 300 libras; alquilar un buque que izara la turbina
      para cambiarla, 190.000, y se perdieron diecinueve días esperando calma con marea muerta.</p>
      <h2>¿Vale lo que cuesta?</h2>
      <p>Todavía no. Repartida en toda su vida útil, la electricidad sale a unas 210 libras el megavatio hora,
      más o menos el triple que la de un parque eólico marino. La diferencia la cubre una ayuda nacional a la
      investigación y no recae en el municipio.</p>
      <p>Los promotores sostienen que seis turbinas con un solo cable y un solo buque de mantenimiento
      bajarían la cifra a 130 libras. A un economista de la energía de la escuela superior del condado le
      parece verosímil, aunque duda de que las mareas lleguen a ser la fuente más barata. Su valor, dice, está
      en esa semana fría y sin viento en que todo lo demás se ha parado.</p>
      <h2>¿Y ahora?</h2>
      <p>El año que viene se espera una solicitud para otras cinco máquinas. Los pescadores de cangrejo, que
      cedieron cuarenta acres de caladero para la primera, quieren el cable enterrado y la compensación
      pactada de antemano. La turbina actual funcionará al menos cuatro años más. Una pantalla en la sala de
      espera del ferri muestra lo que produce, y los pasajeros ya la usan como tabla de mareas.</p>
      ${notice}`,
  },
  'Fore Street to close for nine nights': {
    title: 'Fore Street cerrará durante nueve noches',
    standfirst:
      'Se sustituye una tubería de agua de 1911. Las tiendas siguen abiertas y el autobús nocturno irá ' +
      'por Ropewalk.',
    slip: { was: 'six in the evening', is: 'eight in the evening' },
    body: `
      <p>Fore Street quedará cerrada al tráfico de seis de la tarde a seis de la mañana durante nueve noches,
      a partir del lunes, mientras se sustituyen 240 metros de la conducción de agua. La tubería de hierro ha
      reventado tres veces desde la primavera.</p>
      <p>Las dos aceras seguirán abiertas, y de día la zanja se cubrirá con planchas de acero. Los repartos
      que no puedan esperar a las seis podrán usar el patio trasero de la panadería. El autobús nocturno
      circulará por Ropewalk, con una parada provisional ante la capilla.</p>
      <p>La última noche se cortará el agua unas dos horas. Todos los domicilios afectados recibirán un aviso
      dos días antes.</p>
      ${notice}`,
  },
};
