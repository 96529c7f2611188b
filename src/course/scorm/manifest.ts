export const LAUNCH_PAGE = "scorm.html";

export const escapeMarkup = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A SCORM 1.2 manifest with the whole course as one SCO. */
export function manifest(id: string, title: string, files: readonly string[]): string {
  const listed = files.map((file) => `      <file href="${escapeMarkup(encodeURI(file))}"/>`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="planlab-${id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeMarkup(title)}</title>
      <item identifier="item" identifierref="site">
        <title>${escapeMarkup(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${listed.join("\n")}
    </resource>
  </resources>
</manifest>
`;
}
