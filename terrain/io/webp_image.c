#include "terrain/io/webp_image.h"

#include "base/bytes.h"
#include "terrain/terrain.h"

#include <errno.h>
#include <webp/decode.h>
#include <webp/demux.h>

enum { RIFF_HEADER = 8, LOSSY_FORMAT = 1 };

/* The demuxer gives no reason when it fails, so only errno shows a lack of memory. */
static scree_status open_first_frame(const uint8_t *data, size_t size, WebPDemuxer **file,
                                     WebPIterator *frame) {
    errno = 0;
    *file = WebPDemux(&(WebPData){data, size});
    if (*file && WebPDemuxGetFrame(*file, 1, frame)) {
        return status_ok();
    }
    const bool no_memory = errno == ENOMEM;
    WebPDemuxDelete(*file);
    return no_memory ? status_no_memory() : image_damaged("WebP", "its chunks do not fit together");
}

scree_status webp_image_check(const uint8_t *data, size_t size, image_facts *facts) {
    if (little_endian(data + 4, 4) > size - RIFF_HEADER) {
        return image_truncated("WebP");
    }
    WebPDemuxer *file;
    WebPIterator frame;
    TRY(open_first_frame(data, size, &file, &frame));
    facts->width = WebPDemuxGetI(file, WEBP_FF_CANVAS_WIDTH);
    facts->height = WebPDemuxGetI(file, WEBP_FF_CANVAS_HEIGHT);
    WebPBitstreamFeatures features;
    facts->lossy =
        WebPGetFeatures(frame.fragment.bytes, frame.fragment.size, &features) == VP8_STATUS_OK &&
        features.format == LOSSY_FORMAT;
    WebPChunkIterator exif;
    if (WebPDemuxGetChunk(file, "EXIF", 1, &exif)) {
        facts->exif_offset = (size_t)(exif.chunk.bytes - data);
        facts->exif_size = exif.chunk.size;
        WebPDemuxReleaseChunkIterator(&exif);
    }
    WebPDemuxReleaseIterator(&frame);
    WebPDemuxDelete(file);
    return terrain_check_size(facts->width, facts->height);
}

scree_status webp_image_draw(const uint8_t *data, size_t size, const picture *canvas) {
    WebPDemuxer *file;
    WebPIterator frame;
    TRY(open_first_frame(data, size, &file, &frame));
    /* The demuxer has made sure that the frame lies inside the canvas. */
    uint8_t *corner = picture_at(canvas, frame.x_offset, frame.y_offset);
    const size_t room = (size_t)(picture_at(canvas, 0, canvas->height) - corner);
    errno = 0;
    const bool drawn = WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, corner, room,
                                          canvas->width * 4);
    const bool no_memory = errno == ENOMEM;
    WebPDemuxReleaseIterator(&frame);
    WebPDemuxDelete(file);
    return drawn       ? status_ok()
           : no_memory ? status_no_memory()
                       : image_damaged("WebP", "its pixels cannot be decoded");
}
